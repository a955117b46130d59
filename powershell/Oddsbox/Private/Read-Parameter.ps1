# Gives a copy of the caller's parameters for the current pipeline object, with paths made full.
# $PSBoundParameters keeps what earlier objects bound, so all but the $Typed ones are taken out of it.
function Read-Parameter([System.Management.Automation.PSCmdlet] $Caller, [string[]] $Typed) {
    $bound = $Caller.MyInvocation.BoundParameters
    $current = [Oddsbox.Table]::Of($bound)
    foreach ($name in $current.Keys) {
        if ($name -notin $Typed) { $null = $bound.Remove($name) }
    }
    foreach ($name in 'Path', 'WordList', 'Plot') {
        if ($current.Contains($name)) { $current[$name] = $Caller.GetUnresolvedProviderPathFromPSPath($current[$name]) }
    }
    $current
}

$SetupParameters = @(
    'Map', 'Path', 'MapFormat', 'TwoWay', 'Columns', 'Heading'
    'Aliens', 'AdvancedTech', 'Landing', 'Lives', 'Teams', 'Allies', 'Enemies', 'MassTeleport', 'MaxTurns'
)

# An invasion's map and rules: those of -Setup, with any parameter of the same name in its place.
function Get-InvasionSetup([System.Management.Automation.PSCmdlet] $Caller, [Oddsbox.Table] $Parameter) {
    $earlier = [Oddsbox.Table]::Of($Parameter['Setup']) ?? [Oddsbox.Table]::new()
    foreach ($name in $earlier.get_Keys()) {
        if ($name -notin $SetupParameters) {
            return Write-Failure $Caller "A set-up has no '$name'. It may have: $($SetupParameters -join ', ')." InvalidArgument $name
        }
    }
    if ($Parameter.Contains('Map') -or $Parameter.Contains('Path')) {
        'Map', 'Path', 'MapFormat', 'TwoWay', 'Columns', 'Heading' | ForEach-Object { $earlier.Remove($_) }
    }
    $setup = [Oddsbox.Table]::new()
    foreach ($name in $SetupParameters) {
        $value = $Parameter[$name] ?? $earlier[$name]
        if ($value -is [switch]) { $value = $value.IsPresent }
        if ($null -ne $value) { $setup[$name] = $value }
    }
    $setup
}

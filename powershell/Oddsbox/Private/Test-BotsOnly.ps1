# Whether a match can be played with nobody at the keyboard, as -PassThru needs. If not, it says why.
function Test-BotsOnly([System.Management.Automation.PSCmdlet] $Caller, [string[]] $Player) {
    if ($Player -and -not ($Player -notlike 'bot:*')) { return $true }
    Write-Failure $Caller 'With -PassThru nobody is asked for a move, so every player must be a bot.' InvalidArgument $Player
    $false
}

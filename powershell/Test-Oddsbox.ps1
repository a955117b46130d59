# Tests the module against the oddsbox that is on PATH: pwsh -NoProfile -File powershell/Test-Oddsbox.ps1
$ErrorActionPreference = 'Stop'
$env:ODDSBOX_HOME = Join-Path ([System.IO.Path]::GetTempPath()) "oddsbox-$(New-Guid)"
$manifest = Join-Path $PSScriptRoot 'Oddsbox' 'Oddsbox.psd1'
Import-Module $manifest
$script:passed, $script:failed = 0, 0

function Assert-Equal([string] $What, [string] $Expected, [scriptblock] $Test) {
    $found = try { (& $Test) -join ' ' } catch { "threw $($_.FullyQualifiedErrorId): $_" }
    if ($found -clike $Expected) { $script:passed++ } else { $script:failed++; Write-Output "FAILED ${What}: wanted '$Expected', got '$found'" }
}

Assert-Equal 'the manifest and its verbs' '4 0' {
    $commands = (Test-ModuleManifest $manifest).ExportedFunctions.Keys
    $commands.Count, @($commands | Where-Object { $_.Split('-')[0] -notin (Get-Verb).Verb }).Count
}
Assert-Equal 'help with examples' 'True True True True' {
    Get-Command -Module Oddsbox | ForEach-Object { @((Get-Help $_.Name).examples.example)[0].code -like "$($_.Name)*" }
}
Assert-Equal 'moves, best first' '8 9 Int32* True' {
    $moves = Get-ShutTheBoxAdvice -Open (1..9) -Roll 9
    $moves.Count, $moves[0].Tiles[0], $moves[0].Tiles.GetType().Name, ($moves[0].Value -lt $moves[1].Value)
}
Assert-Equal 'an exact share' '8 4 0.16820987654*' {
    $best = (Get-ShutTheBoxAdvice 1, 4, 5, 7, 8 12 -ToBeat 3 -Tied 2 -OneDie low-total-forced)[0]
    $best.Tiles + $best.Value
}
Assert-Equal 'one die against two' '1 2' { (Get-ShutTheBoxAdvice -Open 1, 2, 4).Dice }
Assert-Equal 'house rules' '1' { (Get-ShutTheBoxAdvice -Open 4, 5 -Start (4..9) -OneDie high-shut-forced).Dice }
Assert-Equal 'rolls from the pipeline' '2 3' { (2, 3, 4 | Get-ShutTheBoxAdvice -Open 2, 3).Tiles }
Assert-Equal 'a validated parameter' 'threw ParameterArgumentValidationError*' { Get-ShutTheBoxAdvice -Open 13 }
Assert-Equal "the program's error" 'threw OddsboxInvalidArgument,Get-ShutTheBoxAdvice: *no tile 10*' { Get-ShutTheBoxAdvice -Open 10 }
Assert-Equal 'no matches yet, and none with -WhatIf' '0' {
    Start-ShutTheBox bot:casual -WhatIf
    @(Get-OddsboxMatch).Count
}
Assert-Equal 'a match of bots, in a culture with decimal commas' '1 2 3 0' {
    [cultureinfo]::CurrentCulture = 'de-DE'
    $rounds = Start-ShutTheBox bot:casual, bot:perfect -Rounds 3 -Ante 2.5 -Seed 1 -PassThru
    [cultureinfo]::CurrentCulture = [cultureinfo]::InvariantCulture
    $rounds.Round + ($rounds[-1].Winnings.Values | Measure-Object -Sum).Sum
}
Assert-Equal 'a person at the console, whose name stays text' 'True' {
    $play = "Import-Module '$manifest'; Start-ShutTheBox 'Zoë `"`$x`"; &', Count -Tiles 3 -RealDice -Ante 1.25 -Rounds 1"
    $encoded = [Convert]::ToBase64String([System.Text.Encoding]::Unicode.GetBytes($play))
    [bool] (('6', '' | & (Get-Process -Id $PID).Path -NoProfile -EncodedCommand $encoded) -match 'SHUTS THE BOX')
}
Assert-Equal 'matches as objects' '2 Zoë "$x"; & DateTime True' {
    $latest = Get-OddsboxMatch -Player Count
    @(Get-OddsboxMatch -Game box).Count, $latest.Winners[0], $latest.Started.GetType().Name, (Get-OddsboxMatch $latest.Id).Finished
}
Assert-Equal 'players as objects' '1.25 -1.25 3 3' { ('Zo*', 'count' | Get-OddsboxPlayer).Winnings + (Get-OddsboxPlayer bot:*).Rounds }
Assert-Equal 'a missing player' '*Nobody called*' { Get-OddsboxPlayer Nobody -ErrorAction Stop }
Assert-Equal 'a damaged journal' '*torn.jsonl*' {
    Set-Content (Join-Path $env:ODDSBOX_HOME 'matches' 'torn.jsonl') 'nonsense'
    Get-OddsboxMatch -WarningVariable warnings -WarningAction SilentlyContinue | Out-Null
    $warnings
}
Assert-Equal 'a missing program' 'threw OddsboxNotInstalled*' {
    $env:PATH = ''
    Get-OddsboxMatch
}

Remove-Item $env:ODDSBOX_HOME -Recurse
Write-Output "powershell: $script:passed passed, $script:failed failed"
exit [int] ($script:failed -gt 0)

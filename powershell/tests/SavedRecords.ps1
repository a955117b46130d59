Assert-Output 'no matches yet, and none with -WhatIf' '0' {
    Start-ShutTheBox bot:casual -WhatIf
    @(Get-OddsboxMatch).Count
}
Assert-Output 'a match of bots, in a culture with decimal commas' '1 2 3 0' {
    [cultureinfo]::CurrentCulture = 'de-DE'
    $rounds = Start-ShutTheBox bot:casual, bot:perfect -Rounds 3 -Ante 2.5 -Seed 1 -PassThru
    [cultureinfo]::CurrentCulture = [cultureinfo]::InvariantCulture
    $rounds.Round + ($rounds[-1].Winnings.Values | Measure-Object -Sum).Sum
}
Assert-Output 'a person at the console, whose name stays text' 'True' {
    $play = "Start-ShutTheBox 'Zoë `"`$x`"; &', Count -Tiles 3 -RealDice -Ante 1.25 -Rounds 1"
    [bool] ((Invoke-AtConsole $play '6', '') -match 'shuts the box!')
}
Assert-Output 'matches as objects' '2 Zoë "$x"; & DateTime True' {
    $latest = Get-OddsboxMatch -Player Count
    @(Get-OddsboxMatch -Game box).Count, $latest.Winners[0], $latest.Started.GetType().Name, (Get-OddsboxMatch $latest.Id).Finished
}
Assert-Output 'players as objects' '1.25 -1.25 3 3' { ('Zo*', 'count' | Get-OddsboxPlayer).Winnings + (Get-OddsboxPlayer bot:*).Rounds }
Assert-Output 'a missing player' '*Nobody called*' { Get-OddsboxPlayer Nobody -ErrorAction Stop }
Assert-Output 'a damaged journal' '*torn.jsonl*' {
    Set-Content (Join-Path $env:ODDSBOX_HOME 'matches' 'torn.jsonl') 'nonsense'
    Get-OddsboxMatch -WarningVariable warnings -WarningAction SilentlyContinue | Out-Null
    $warnings
}

# What scripts written for the first release rely on.
Assert-Output 'moves, best first' '8 9 Int32* True' {
    $moves = Get-ShutTheBoxAdvice -Open (1..9) -Roll 9
    $moves.Count, $moves[0].Tiles[0], $moves[0].Tiles.GetType().Name, ($moves[0].Value -lt $moves[1].Value)
}
Assert-Output 'an exact share' '8 4 0.16820987654*' {
    $best = (Get-ShutTheBoxAdvice 1, 4, 5, 7, 8 12 -ToBeat 3 -Tied 2 -OneDie low-total-forced)[0]
    $best.Tiles + $best.Value
}
Assert-Output 'one die against two' '1 2' { (Get-ShutTheBoxAdvice -Open 1, 2, 4).Dice }
Assert-Output 'house rules' '1' { (Get-ShutTheBoxAdvice -Open 4, 5 -Start (4..9) -OneDie high-shut-forced).Dice }
Assert-Output 'rolls from the pipeline' '2 3' { (2, 3, 4 | Get-ShutTheBoxAdvice -Open 2, 3).Tiles }
Assert-Output 'a validated parameter' 'threw ParameterArgumentValidationError*' { Get-ShutTheBoxAdvice -Open 13 }
Assert-Output "the program's error" 'threw OddsboxInvalidArgument,Get-ShutTheBoxAdvice: *no tile 10*' { Get-ShutTheBoxAdvice -Open 10 }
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
Assert-Output 'a missing program' 'threw OddsboxNotInstalled*' {
    $path, $env:PATH = $env:PATH, ''
    try { 3 | Get-ShutTheBoxAdvice -Open 1, 2 -ErrorAction Continue } finally { $env:PATH = $path }
}
Assert-Output 'lists that act as arrays' '2 2 bot:perfect True bot:casual bot:perfect 3 ?"bot:casual","bot:perfect"?' {
    $players = (Get-OddsboxMatch -Player bot:casual -WarningAction Ignore).Players
    $players.Count, $players.Length, $players[-1], ($players -contains 'BOT:casual'), "$players", ($players + 'Ann').Count
    ConvertTo-Json $players -Compress
}
Assert-Output 'tables that act as hashtables' '18 9 True 2 {"bot:casual":18,"bot:perfect":9}' {
    $scores = (Start-ShutTheBox bot:casual, bot:perfect -Rounds 1 -Seed 1 -PassThru).Scores
    $scores['bot:casual'], $scores.'bot:perfect', $scores.ContainsKey('bot:casual'), ([hashtable] $scores).Count
    ConvertTo-Json $scores -Compress
}

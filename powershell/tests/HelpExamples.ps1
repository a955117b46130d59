# Runs every example of the help, as it is written there, on its own copy of these records.
oddsbox box --players bot:casual,bot:perfect --rounds 1 --ante 5 --seed 1 | Out-Null
'6', '' | oddsbox box --players Ann,Bob --tiles 3 --real-dice --ante 1 --rounds 1 | Out-Null
oddsbox quackey --players bot:casual,bot:expert --rounds 1 --seed 1 | Out-Null
'6' | oddsbox box --players Ann,Cy --tiles 3 --real-dice --rounds 1 | Out-Null
oddsbox box --players bot:casual,bot:perfect --rounds 3 --seed 1 | Out-Null
'6', '' | oddsbox box --players Ann --tiles 3 --real-dice --rounds 1 | Out-Null
oddsbox delete (Get-OddsboxMatch)[0].Id | Out-Null
$records = $env:ODDSBOX_HOME

# For each command, in the help's order. Check is given the example's output. Typed is for a game on the console.
$checks = @{
    'Start-ShutTheBox'     = @(
        @{ Typed = '', '/quit'; Expected = 'Ann Bob bot:expert 250'; Check = { $saved = (oddsbox history --json | ConvertFrom-Json).matches[0]; $saved.players + $saved.ante_cents } }
        @{ Expected = 'bot:casual=52 bot:casual, bot:perfect=3 bot:perfect=43 bot:perfect, bot:casual=2'; Check = { $input | ForEach-Object { "$($_.Name)=$($_.Count)" } } }
    )
    'Get-ShutTheBoxAdvice' = @(
        @{ Expected = '9 8+1 6+3 5+4 * 8'; Check = { $moves = @($input); $moves.Move + $moves.Count } }
        @{ Expected = '1 0.5508 2 0.4645'; Check = { $input | ForEach-Object { $_.Dice, $_.Value.ToString('F4') } } }
        @{ Expected = '10 8+2 9+1 6+3+1 5+3+2'; Check = { $moves = @($input); $moves[0].Roll; $moves.Move } }
    )
    'Get-ShutTheBoxLog'    = @(
        @{ Expected = '18 9 14 8 6 7'; Check = { @($input).Score } }
        @{ Expected = '4 1 2 3 4 5 6 7 8 9 3 5 8'; Check = { $rows = Import-Csv rolls.csv; @($rows | Group-Object MatchId).Count, $rows[0].Open, $rows[0].Dice, $rows[0].Shut } }
    )
    'Start-Quackey'        = @(
        @{ Typed = '', '/quit'; Expected = 'Ann bot:casual True 90'; Check = { $saved = (oddsbox history --json | ConvertFrom-Json).matches[0]; $saved.players + $saved.same_rack + $saved.seconds } }
        @{ Expected = '1800 900 850 100'; Check = { @($input).Score } }
    )
    'Get-QuackeyLog'       = @(
        @{ Expected = 'aeatshhofb dsqoopgbaa'; Check = { @($input).Letters } }
        @{ Expected = 'bot:casual 1800 1900 sheath'; Check = { $input | ForEach-Object { $_.Player, $_.Score, $_.Par, "$($_.Missed)" } } }
    )
    'Get-QuackeySolution'  = @(
        @{ Expected = '13900 True True'; Check = { $input | ForEach-Object { $_.MaxScore, ($_.Words.Count -eq $_.WordCount), ($_.Play -contains 'misleaders') } } }
        @{ Expected = 'aeatshhofb 3000 dsqoopgbaa 3000'; Check = { $input | ForEach-Object { $_.Letters, $_.MaxScore } } }
    )
    'Invoke-Invasion'      = @(
        @{ Expected = 'isolated 8 3'; Check = { $input | ForEach-Object { $_.Fate, $_.CitiesDestroyed, $_.Survivors.Count } } }
        @{ Expected = '*one.map 0 *two.map 1'; Check = { $input | ForEach-Object { $_.Setup.Path, $_.CitiesLeft } } }
    )
    'Get-InvasionEvent'    = @(
        @{ Expected = 'Tokyo Istanbul Hanoi Cairo'; Check = { @($input).City } }
        @{ Expected = 'landed Havana moved Denver moved Havana'; Check = { $input | ForEach-Object { $_.Type, $_.City } } }
    )
    'Get-InvasionOdds'     = @(
        @{ Expected = 'True 1.00'; Check = { $input | ForEach-Object { $_.Exact, $_.Extinct.ToString('F2') } } }
        @{ Expected = 'Mumbai Lagos Colombo'; Check = { @($input).City } }
        @{ Expected = 'Aliens=2 1 Aliens=4 1.944 Aliens=8 3.388'; Check = { Import-Csv odds.csv | ForEach-Object { $_.Setup, $_.CitiesDestroyed } } }
    )
    'Compare-Invasion'     = @(
        @{ Expected = 'advancedTech=true 0.2 lives=2 teams=2 1.9'; Check = { $input | ForEach-Object { $_.Name, $_.CitiesDestroyed.ToString('F1') } } }
        @{ Expected = 'Cairo True'; Check = { $input | ForEach-Object { $_.City, ($_.DifferenceHigh -lt 0) } } }
    )
    'Measure-InvasionRoad' = @(
        @{ Expected = '8 Seoul Chicago'; Check = { $roads = @($input); $roads.Count, $roads[0].From, $roads[0].To } }
        @{ Expected = '15 True'; Check = { @(Import-Csv roads.csv).Count, (Get-Content hanoi.svg -Raw).Contains('Hanoi falls') } }
    )
    'Get-OddsboxMatch'     = @(
        @{ Expected = 'Ann Bob'; Check = { @($input).Players } }
        @{ Expected = 'bot:casual bot:expert'; Check = { @($input).Players } }
    )
    'Resume-OddsboxMatch'  = @(
        @{ Typed = , ''; Expected = 'True'; Check = { (Get-OddsboxMatch -Player Cy).Finished } }
        @{ Typed = , ''; Expected = '*shuts the box!*Finished*True*Ann, Cy*'; Check = { $input } }
    )
    'Remove-OddsboxMatch'  = @(
        @{ Expected = '4'; Check = { @(Get-OddsboxMatch).Count } }
        @{ Expected = '5'; Check = { @(Get-OddsboxMatch).Count } }
    )
    'Restore-OddsboxMatch' = @(
        @{ Expected = '6'; Check = { @(Get-OddsboxMatch).Count } }
        @{ Expected = 'Ann'; Check = { @($input).Players } }
    )
    'Switch-OddsboxPlayer' = @(
        @{ Expected = 'True'; Check = { (Get-OddsboxPlayer Bob).Playing } }
        @{ Expected = 'Ann'; Check = { @($input).Name } }
    )
    'Add-OddsboxPlayer'    = @(
        @{ Expected = 'True'; Check = { (Get-OddsboxPlayer Di).Playing } }
        @{ Expected = '*Di Lee (playing)*'; Check = { $input | Out-String } }
    )
    'Rename-OddsboxPlayer' = @(
        @{ Expected = 'Anna 2'; Check = { $input | ForEach-Object { $_.Name, $_.Matches } } }
        @{ Expected = '2'; Check = { (Get-OddsboxPlayer Bob).Matches } }
    )
    'Get-OddsboxPlayer'    = @(
        @{ Expected = '5 1 0 0 -1 -5'; Check = { @($input).Winnings } }
        @{ Expected = 'bot:casual bot:perfect'; Check = { @($input).Name } }
    )
}

foreach ($command in (Get-Command -Module Oddsbox).Name) {
    $examples = @((Get-Help $command).examples.example)
    Assert-Output "each example of $command has a check" $examples.Count { $checks[$command].Count }
    for ($index = 0; $index -lt $examples.Count; $index++) {
        $code, $case = $examples[$index].code, $checks[$command][$index]
        Enter-EmptyFolder
        Copy-Item $records $env:ODDSBOX_HOME -Recurse
        Set-Content one.map 'A'
        Set-Content two.map 'A east=B', 'B west=A'
        Assert-Output $code $case.Expected {
            $output = if ($case.ContainsKey('Typed')) { Invoke-AtConsole $code $case.Typed } else { & ([scriptblock]::Create($code)) }
            $output | & $case.Check
        }
    }
}

Assert-Output "an invasion's events add up to its result" 'True True' {
    $invasion = Invoke-Invasion -Map big -Aliens 40 -Teams 3 -Allies band -Enemies outnumber -Lives 2 -Landing truce -AdvancedTech -MassTeleport 5 -MaxTurns 50 -Seed 1
    $events = $invasion | Get-InvasionEvent
    @($events | Where-Object Type -EQ destroyed).Count -eq $invasion.CitiesDestroyed
    'held' -in $events.Type
}
Assert-Output 'a parameter overrides the set-up' 'Map=small, Aliens=3, Lives=2' {
    (Invoke-Invasion -Setup @{ Path = 'missing.map'; Aliens = 2; Lives = 2 } -Map small -Aliens 3).Setup.ToString()
}
Assert-Output 'a misspelt set-up' "threw OddsboxInvalidArgument*no 'Alien'*" { Invoke-Invasion -Setup @{ Alien = 2 } }

# Two aliens on two cities meet only by landing together: after that they swap places for ever.
Set-Content pair.txt 'A B'
$pair = @{ Path = 'pair.txt'; MapFormat = 'edges'; TwoWay = $true; Aliens = 2; MaxTurns = 5 }
Assert-Output 'exact odds, with no interval' '0.5 0.5 True' {
    $odds = Get-InvasionOdds @pair -Exact -WarningAction Ignore
    $odds.Extinct, $odds.CitiesDestroyed, ($null -eq $odds.ExtinctLow)
}
Assert-Output "each city's exact odds" 'A B 0.25 0.25' {
    $cities = Get-InvasionOdds @pair -Exact -ByCity -WarningAction Ignore
    $cities.City + $cities.Chance
}
Assert-Output 'an interval that holds the exact odds' 'True' {
    $odds = Get-InvasionOdds @pair -Trials 1000 -Seed 1 -WarningAction Ignore
    $odds.ExtinctLow -lt 0.5 -and $odds.ExtinctHigh -gt 0.5
}
Assert-Output 'events come as they happen, and stop with the pipeline' 'landed landed moved' {
    (Get-InvasionEvent 1 -Setup @{ Path = 'pair.txt'; MapFormat = 'edges'; TwoWay = $true; Aliens = 2; Landing = 'spread'; MaxTurns = 1000000000 } -Trace |
        Select-Object -First 3).Type
}

Set-Content lines.csv 'art,von,nach', 'rail,Red Oak,Elm'
Assert-Output 'a switch that is false answers a question about the file' 'Red Oak Elm' {
    (Get-InvasionOdds lines.csv -Columns von, nach -Heading -TwoWay:$false -Aliens 2 -Exact -ByCity -WarningAction Ignore).City | Sort-Object -Descending
}
Assert-Output 'a first row that is no heading' '4' {
    (Invoke-Invasion lines.csv -Columns 2, 3 -Heading:$false -TwoWay -Aliens 1).CitiesLeft
}

Set-Content fork.csv 'from,to', '"Bath, Avon",Ayr', 'Ayr,Cork'
$fork = @{ Path = 'fork.csv'; TwoWay = $true; Aliens = 2; Trials = 500; Seed = 1 }
Assert-Output 'each value is a variant of its own, and names keep their commas and case' 'lives=1 0 cut "Bath, Avon",Ayr Bath, Avon cut Ayr,Cork Ayr' {
    $same, $first, $second = Compare-Invasion @fork -Cut '"bath, avon",Ayr', 'Ayr,Cork' -Change lives=1
    $same.Name, $same.CitiesDestroyedHigh, $first.Name, $first.From, $second.Name, $second.From
}
Assert-Output 'the base is what the odds are' 'True' {
    (Compare-Invasion @fork -Add 'Cork,"Bath, Avon"').Base.CitiesDestroyed -eq (Get-InvasionOdds @fork).CitiesDestroyed
}
Assert-Output 'an unknown city' 'threw OddsboxInvalidArgument*-Cut*nearest name is "Cork"*' { Compare-Invasion @fork -Cut 'Ayr,Kork' }
Assert-Output 'every road, the way round in which the file has it' 'Ayr>Cork Bath, Avon>Ayr' {
    Measure-InvasionRoad @fork -Measure Isolated | ForEach-Object { "$($_.From)>$($_.To)" } | Sort-Object
}
Assert-Output 'a team is looked up by its number' 'True True' {
    $wins = (Get-InvasionOdds -Teams 3 -Trials 200 -Seed 1).TeamWins
    $wins[1] -eq $wins['1']
    $wins[3] -eq $wins['3']
}
Assert-Output 'the odds by city keep their seed' '1 1' {
    (Get-InvasionOdds -Trials 10 -Seed 1 -ByCity)[0].Seed
    (Compare-Invasion -Change lives=2 -Trials 10 -Seed 1 -ByCity)[0].Seed
}

$rounds = Start-ShutTheBox bot:casual, bot:perfect -Rounds 3 -Ante 2.5 -Seed 1 -PassThru
$plays = Start-Quackey bot:casual, bot:expert -Rounds 1 -Seed 1 -Untimed -PassThru

Assert-Output "a position does not keep the last one's roll" 'Oddsbox.Move Oddsbox.Dice Oddsbox.Dice' {
    [pscustomobject] @{ Open = 1, 2; Roll = 3 }, [pscustomobject] @{ Open = 1, 2, 4 } | Get-ShutTheBoxAdvice | ForEach-Object { $_.PSTypeNames[0] }
}
Assert-Output "a rack does not keep the last one's rule" 'False True' {
    [pscustomobject] @{ Letters = 'teas'; Vulnerable = $true }, [pscustomobject] @{ Letters = 'teas' } |
        Get-QuackeySolution | ForEach-Object { $_.Words -contains 'tea' }
}
Assert-Output "an invasion does not keep the last one's rules or seed" 'Aliens=2 True Lives=2 False' {
    [pscustomobject] @{ Aliens = 2; Seed = 'x' }, [pscustomobject] @{ Lives = 2 } | Invoke-Invasion | ForEach-Object { $_.Setup.ToString(), ($_.Seed -eq 'x') }
}
Assert-Output "odds do not keep the last one's rules" 'Aliens=2 Lives=2' {
    'Aliens', 'Lives' | ForEach-Object { [pscustomobject] @{ $_ = 2 } } | Get-InvasionOdds -Trials 10 | ForEach-Object { $_.Setup.ToString() }
}
Assert-Output "a search does not keep the last one's id" 'box quackey' {
    ($rounds[0], [pscustomobject] @{ Name = 'bot:expert' } | Get-OddsboxMatch).Game
}

$withOneBad = [ordered] @{
    'Get-ShutTheBoxAdvice' = [pscustomobject] @{ Open = 10; Roll = 10 }, [pscustomobject] @{ Open = 3; Roll = 3 }
    'Get-QuackeySolution'  = 'a1', 'tea'
    'Get-ShutTheBoxLog'    = 'nothing', $rounds[0].MatchId
    'Get-QuackeyLog'       = 'nothing', $plays[0].MatchId
    'Get-OddsboxPlayer'    = '[z', 'bot:casual'
    'Get-OddsboxMatch'     = [pscustomobject] @{ Id = '[z' }, $rounds[0]
    'Invoke-Invasion'      = [pscustomobject] @{ Path = 'missing.map' }, [pscustomobject] @{ Aliens = 2 }
    'Get-InvasionEvent'    = [pscustomobject] @{ Seed = '1'; Setup = @{ Alien = 2 } }, [pscustomobject] @{ Seed = '1' }
    'Get-InvasionOdds'     = [pscustomobject] @{ Path = 'missing.map' }, [pscustomobject] @{ Aliens = 1 }
}
foreach ($command in $withOneBad.Keys) {
    Assert-Output "$command goes on after a bad object" '1 True' {
        $output = $withOneBad[$command] | & $command -ErrorAction SilentlyContinue -ErrorVariable failures
        $failures.Count, (@($output).Count -gt 0)
    }
}

$invasion = Invoke-Invasion -Seed 1 -Teams 2
$everyType = @(
    $rounds[0], $plays[0], $invasion
    (Get-ShutTheBoxAdvice 1, 2 3), (Get-ShutTheBoxAdvice 1, 2)[0], (Get-ShutTheBoxLog)[0], (Get-ShutTheBoxLog -ByRoll)[0]
    (Get-QuackeySolution teas), (Get-OddsboxMatch)[0], (Get-OddsboxPlayer)[0], ($invasion | Get-InvasionEvent)[0]
    ($invasion | Get-InvasionOdds -Trials 10), ($invasion | Get-InvasionOdds -Trials 10 -ByCity)[0]
    (Compare-Invasion -Change lives=2 -Trials 10), (Compare-Invasion -Change lives=2 -Trials 10 -ByCity)[0]
    (Measure-InvasionRoad -Trials 1000)[0]
)
Assert-Output 'the samples are of every type' '' {
    Compare-Object ($everyType | ForEach-Object { $_.PSTypeNames[0] }) ((Get-Command -Module Oddsbox).OutputType.Name | Sort-Object -Unique)
}
foreach ($sample in $everyType) {
    $type = $sample.PSTypeNames[0]
    Assert-Output "$type exports its values, and its table names its properties" '' {
        $sample | ConvertTo-Csv | Select-String 'System\.|Oddsbox\.'
        (Get-FormatData $type).FormatViewDefinition.Control.Headers.Label | Where-Object { $_ -notin $sample.PSObject.Properties.Name }
        $sample | Format-Table -ShowError -DisplayError | Out-String | Select-String '#ERR'
    }
}
Assert-Output 'a row of CSV, in a culture with decimal commas' '"1","bot:perfect","bot:casual=18, bot:perfect=9",,"bot:casual=-2.5, bot:perfect=2.5","box-*"' {
    [cultureinfo]::CurrentCulture = 'de-DE'
    try { ($rounds | ConvertTo-Csv)[1] } finally { [cultureinfo]::CurrentCulture = [cultureinfo]::InvariantCulture }
}
Assert-Output 'a table' '*Round Winners*Scores*Winnings*1 bot:perfect bot:casual=18, bot:perfect=9 *' { $rounds | Out-String -Width 120 }
Assert-Output 'lists and set-ups group by their items' '2 2 2 2' {
    @($rounds | Group-Object Winners).Count, @(Get-OddsboxMatch | Group-Object Players).Count, @($plays | Group-Object Words).Count
    @($invasion, $invasion, (Invoke-Invasion -Aliens 2) | Group-Object Setup).Count
}

# Ann takes a hint and shuts the box alone. The casual bot plays both alone and against another.
'3 1', 'hint', '4', '2 1', '3', '2 1', '' | oddsbox box --players Ann --tiles 4 --real-dice --one-die never --rounds 1 | Out-Null
$null = Start-ShutTheBox bot:casual, bot:novice -Rounds 3 -Ante 1 -Seed 1 -PassThru
$turnsAgainstAnother = Get-ShutTheBoxLog | Where-Object Player -EQ bot:casual
$null = Start-ShutTheBox bot:casual -Rounds 3 -Seed 1 -PassThru
$null = Start-Quackey bot:casual -Rounds 1 -Seed 1 -PassThru

$casual = Get-OddsboxPlayer bot:casual
$shownByStats = (oddsbox stats) -join ' ' -replace ' +', ' '
$sentences = @(
    'Rounds {0} Rounds alone {1} Rounds won {2}' -f $casual.Rounds, $casual.SoloRounds, $casual.Wins
    'Winnings {0:+0.00;-0.00}' -f $casual.Winnings
    'Accuracy {0:0.0%}' -f $casual.Accuracy
    'Luck gave {0:+0.00;-0.00} rounds' -f $casual.Luck
    'Luck saved {0:+0.0;-0.0} points' -f $casual.SoloLuck
    'Best score {0}' -f $casual.BestScore
    'Share of par {0:0.0%}' -f $casual.ShareOfPar
)
Assert-Output "a player's figures are those that stats shows" "*Casual bot*$($sentences -join '*')*Novice bot*" { $shownByStats }
Assert-Output 'the table rounds them as stats does' '*87.5 %*-0.05*94.7 %*' { $casual | Out-String -Width 120 }
Assert-Output 'a round alone is no win' '1 0 True' {
    $ann = Get-OddsboxPlayer Ann
    $ann.Rounds, $ann.Wins, ($null -eq ($ann | Get-OddsboxMatch | Get-ShutTheBoxLog).Won)
}
Assert-Output "the logs' wins add up to the player's" $casual.Wins {
    @(Get-OddsboxMatch | Get-ShutTheBoxLog | Where-Object Player -EQ bot:casual | Where-Object Won).Count
}
Assert-Output "the log's luck adds up to the player's" $casual.Luck.ToString('F6') {
    ($turnsAgainstAnother | Measure-Object Luck -Sum).Sum.ToString('F6')
}

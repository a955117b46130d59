Assert-Output 'no match to show' 'threw OddsboxObjectNotFound,Get-ShutTheBoxLog*' { Get-ShutTheBoxLog }
Assert-Output 'no match to resume' 'threw OddsboxObjectNotFound,Resume-OddsboxMatch*' { Resume-OddsboxMatch }
Assert-Output '-PassThru with a person' 'threw OddsboxInvalidArgument,Start-Quackey*' { Start-Quackey Ann -PassThru }

$rounds = Start-ShutTheBox bot:casual, bot:perfect, bot:novice -Rounds 4 -Ante 1 -Tiles 12 -MaxShut 2 -Seed 1 -PassThru
Assert-Output 'the log agrees with the match as it was played' '12 True True True' {
    $turns = $rounds[0] | Get-ShutTheBoxLog
    $turns.Count
    $turns | Where-Object { $_.Score -ne $rounds[$_.Round - 1].Scores[$_.Player] -or $_.Won -ne ($_.Player -in $rounds[$_.Round - 1].Winners) }
    $turns | Group-Object Player | ForEach-Object { ($_.Group | Measure-Object Payout -Sum).Sum -eq $rounds[-1].Winnings[$_.Name] }
}
Assert-Output "a roll brings its match's rules, and a parameter overrides them" '2 1' {
    $roll = Get-ShutTheBoxLog -ByRoll | Where-Object { $_.Open.Count -eq 12 -and $_.Roll -ge 6 } | Select-Object -First 1
    (($roll | Get-ShutTheBoxAdvice).ForEach({ $_.Tiles.Count }) | Measure-Object -Maximum).Maximum
    @($roll | Get-ShutTheBoxAdvice -MaxShut 1).Count
}
Assert-Output "a play brings its match's rules and word list" 'tea True' {
    Set-Content words.txt 'tea', 'zoo'
    $play = Start-Quackey bot:perfect -Rules qky -Letters eatsoil -WordList words.txt -PassThru
    $solution = $play | Get-QuackeySolution
    $solution.Words + ($solution.MaxScore -eq $play.MaxScore)
}
Assert-Output 'a list in another language, and a play on it' 'strasse' {
    Set-Content de.txt "Stra$([char] 0xDF)e", 'Haus'
    (Start-Quackey bot:perfect -Letters strasse -WordList de.txt -Language de -PassThru | Get-QuackeySolution).Words
}
Assert-Output 'a rack solved in another language' 'strasse' { (Get-QuackeySolution strasse -WordList de.txt -Language de).Words }
Assert-Output 'a match of the other game' 'threw OddsboxInvalidArgument*is not of Quackey*' { Get-QuackeyLog $rounds[0].MatchId }
Assert-Output 'a finished match does not resume' 'threw *is finished*' { Resume-OddsboxMatch $rounds[0].MatchId -PassThru }

Assert-Output 'payouts add up, with odd cents and seats that never rolled' 'True True True True' {
    $shared = Start-ShutTheBox bot:novice, bot:casual, bot:expert -Rounds 20 -Ante 0.05 -Tiles 4 -Seed 1 -PassThru
    $turns = Get-ShutTheBoxLog
    0.03 -in $turns.Payout
    $turns | Group-Object Player | ForEach-Object { ($_.Group.Payout.ForEach({ $_ * 100 }) | Measure-Object -Sum).Sum -eq $shared[-1].Winnings[$_.Name] * 100 }
}

$answersWithJoinAndLeave = '3 3', '', 'join Cy', 'leave Zoe', 'y', '6 6', '3 3', '', 'n'
$answersWithJoinAndLeave | oddsbox box --players Zoe,Bob --tiles 3 --one-die never --real-dice --ante 1 | Out-Null
Assert-Output 'someone who joined has a payout, and has played the match' 'Zoe=1 Bob=-1 Bob=-1 Cy=1 Zoe Bob Cy' {
    Get-ShutTheBoxLog | ForEach-Object { "$($_.Player)=$($_.Payout)" }
    (Get-OddsboxMatch -Player Cy).Players
}

$answersWithTwoJoins = '6 6', 'join Al', 'y', '6 6', '6 6', 'join Ab', 'y', '6 6', '6 6', '6 6', 'n'
$answersWithTwoJoins | oddsbox box --players Zoe --tiles 3 --one-die never --real-dice | Out-Null
Assert-Output 'latecomers are listed as they came' 'Zoe Al Ab' { (Get-OddsboxMatch -Player Ab).Players }

'' | oddsbox box --players "O'Hara,Bob" --seed 1 | Out-Null
Assert-Output 'a turn that is not over' "O'Hara 1 True True 8" {
    $turn = Get-ShutTheBoxLog
    $turn.Player, $turn.Rolls, ($null -eq $turn.Score), ($null -eq $turn.Won), (Get-ShutTheBoxLog -ByRoll).Roll
}
'', 'hats' | oddsbox quackey --players Ann --seed 1 --time off | Out-Null
Assert-Output 'a play that is not over' 'hats True' { (Get-QuackeyLog).Words + ($null -eq (Get-QuackeyLog).Score) }

function Get-Completion([string] $Line) { (TabExpansion2 $Line $Line.Length).CompletionMatches.CompletionText }
Assert-Output 'bots complete' 'bot:novice bot:casual bot:expert bot:perfect' { Get-Completion 'Start-ShutTheBox Ann, bot:' }
Assert-Output 'a name completes in quotes' "'O''Hara' 'O''Hara' 'O''Hara'" {
    'Start-Quackey -Player o', "Get-OddsboxPlayer 'O", 'Get-OddsboxMatch -Player O' | ForEach-Object { Get-Completion $_ }
}
Assert-Output 'only unfinished matches complete for resuming' (Get-OddsboxMatch -Player "O'Hara").Id { Get-Completion 'Resume-OddsboxMatch box' }
Assert-Output "only a game's own matches complete for its log" "$((Get-OddsboxMatch -Game quackey).Id)" { Get-Completion 'Get-QuackeyLog ' }

Assert-Output "the first release's matches all have logs" '7' {
    Enter-EmptyFolder
    Copy-Item (Join-Path $PSScriptRoot '../../tests/fixtures/first-release') $env:ODDSBOX_HOME -Recurse
    $saved = Get-OddsboxMatch
    @(@($saved | Get-ShutTheBoxLog; $saved | Get-ShutTheBoxLog -ByRoll; $saved | Get-QuackeyLog) | Group-Object MatchId).Count
}

# Gives a round's turns. Until it is over they have no payout and no account.
function ConvertTo-Turn($Match, $Round) {
    $isOver = $Round.winners.Count -gt 0
    $hasRivals = $Round.players.Count -gt 1
    foreach ($player in $Round.players) {
        $turn = $Round.turns | Where-Object { $_.player -ceq $player }
        # A shut box ends the round, and those who never rolled still lose their stake.
        if (-not $turn -and -not $isOver) { continue }
        $account = $isOver ? $Round.accounts[$player] : $null
        [pscustomobject] @{
            PSTypeName = 'Oddsbox.Turn'
            MatchId    = $Match.id
            Round      = $Round.round
            Player     = $player
            Score      = $turn ? $turn.score : $null
            Won        = $isOver -and $hasRivals ? $player -cin $Round.winners : $null
            Payout     = $isOver ? [decimal] $Round.payouts_cents[[array]::IndexOf($Match.seats, $player)] / 100 : $null
            Rolls      = $turn ? $turn.steps.Count : 0
            Luck       = $account ? $account.luck : $null
            Cost       = $account ? $account.cost : $null
        }
    }
}

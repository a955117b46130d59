# Payouts are listed by seat, and the log does not say which seat a latecomer took. But the winners have the
# largest, with any odd cents going in their order of play, and every loser has the smallest.
function Get-Payout($Round, [string] $Player) {
    $largestFirst = @($Round.payouts_cents | Sort-Object -Descending)
    $place = [array]::IndexOf($Round.winners, $Player)
    $cents = $place -ge 0 ? $largestFirst[$place] : $largestFirst[-1]
    [decimal] $cents / 100
}

# Gives a round's turns. Until it is over they have no payout and no account.
function ConvertTo-Turn($Match, $Round) {
    $isOver = $Round.winners.Count -gt 0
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
            Won        = $isOver ? $player -cin $Round.winners : $null
            Payout     = $isOver ? (Get-Payout $Round $player) : $null
            Rolls      = $turn ? $turn.steps.Count : 0
            Luck       = $account ? $account.luck : $null
            Cost       = $account ? $account.cost : $null
        }
    }
}

# Gives a turn's rolls. Cost is of both choices: how many dice, and which tiles.
function ConvertTo-Roll($Match, $Round, $Turn) {
    foreach ($step in $Turn.steps) {
        $cost = 0.0
        foreach ($decision in $step.dice_decision, $step.decision) {
            if ($decision) { $cost += $decision.cost }
        }
        [pscustomobject] @{
            PSTypeName = 'Oddsbox.Roll'
            MatchId    = $Match.id
            Round      = $Round.round
            Player     = $Turn.player
            Open       = [Oddsbox.List]::Of($step.open)
            Dice       = [Oddsbox.List]::Of($step.dice)
            Roll       = [System.Linq.Enumerable]::Sum([int[]] $step.dice)
            Shut       = [Oddsbox.List]::Of($step.tiles)
            Best       = [Oddsbox.List]::Of($step.decision ? $step.decision.best : $step.tiles)
            Luck       = $step.luck
            Cost       = $cost
        }
    }
}

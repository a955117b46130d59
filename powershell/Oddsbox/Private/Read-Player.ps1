# Gives everyone who has figures, bots too, and then the people who have none yet.
function Read-Player([System.Management.Automation.PSCmdlet] $Caller) {
    $stats = Invoke-Oddsbox $Caller 'stats'
    if (-not $stats) { return }
    # Its warnings would be those of stats again.
    $roster = Invoke-Oddsbox $Caller 'players' -Quiet
    if (-not $roster) { return }

    $counts, $figures = @{}, [ordered] @{}
    foreach ($player in $stats.players.GetEnumerator()) { $figures[$player.Key] = $player.Value }
    foreach ($person in $roster.players) {
        $counts[$person.name] = $person.matches
        $figures[$person.name] ??= @{
            box     = @{ rounds = 0; solo_rounds = 0; wins = 0; winnings_cents = 0; accuracy = $null; luck = 0; solo_luck = 0 }
            quackey = @{ plays = 0; best_score = $null; share_of_par = $null }
        }
    }

    foreach ($player in $figures.GetEnumerator()) {
        $box, $quackey = $player.Value.box, $player.Value.quackey
        [pscustomobject] @{
            PSTypeName = 'Oddsbox.Player'
            Name       = $player.Key
            Rounds     = $box.rounds
            SoloRounds = $box.solo_rounds
            Wins       = $box.wins
            Winnings   = [decimal] $box.winnings_cents / 100
            Accuracy   = $box.accuracy
            Luck       = $box.luck
            SoloLuck   = $box.solo_luck
            Plays      = $quackey.plays
            BestScore  = $quackey.best_score
            ShareOfPar = $quackey.share_of_par
            Playing    = $player.Key -eq $roster.chosen
            Matches    = $counts[$player.Key]
        }
    }
}

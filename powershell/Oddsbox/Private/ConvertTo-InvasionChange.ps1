function ConvertTo-InvasionChange($Comparison, [Oddsbox.Table] $Setup) {
    $base = ConvertTo-InvasionOdds $Comparison.base $Setup
    foreach ($change in $Comparison.changes) {
        $differences = [ordered] @{
            CitiesDestroyed = $change.cities_destroyed
            AliensLeft      = $change.aliens_left
            LastFight       = $change.last_fight
            Extinct         = $change.fates.extinct
            LastStanding    = $change.fates['last-standing']
            Isolated        = $change.fates.isolated
            Undecided       = $change.fates.undecided
        }
        $row = [ordered] @{ PSTypeName = 'Oddsbox.InvasionChange'; Name = $change.name; From = $change.from; To = $change.to }
        foreach ($name in $differences.Keys) {
            $row[$name] = $differences[$name].mean
            $row["${name}Low"], $row["${name}High"] = $differences[$name].ci95
        }
        $row.Base = $base
        $row.Trials = $Comparison.trials
        $row.Seed = $Comparison.seed
        $row.Setup = $Setup
        [pscustomobject] $row
    }
}

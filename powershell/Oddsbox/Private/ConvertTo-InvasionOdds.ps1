function ConvertTo-InvasionOdds($Odds, [Oddsbox.Table] $Setup) {
    $measures = [ordered] @{
        CitiesDestroyed = $Odds.cities_destroyed
        AliensLeft      = $Odds.aliens_left
        Turns           = $Odds.turns
        LastFight       = $Odds.last_fight
        Extinct         = $Odds.fates.extinct
        LastStanding    = $Odds.fates['last-standing']
        Isolated        = $Odds.fates.isolated
        Undecided       = $Odds.fates.undecided
    }
    $row = [ordered] @{ PSTypeName = 'Oddsbox.InvasionOdds' }
    foreach ($name in $measures.Keys) {
        $row[$name] = $measures[$name].mean
        $row["${name}Low"], $row["${name}High"] = $measures[$name]['ci95']
    }
    $row.TeamWins = [Oddsbox.Table]::Of($Odds.teams)
    $row.Exact = $Odds.exact
    $row.Trials = $Odds['trials']
    $row.Seed = $Odds['seed']
    $row.Setup = $Setup
    [pscustomobject] $row
}

# Adds each measure's mean and interval to the row. A difference between two invasions has no Turns.
function Add-InvasionEstimate([System.Collections.IDictionary] $Row, $Figures) {
    $estimates = [ordered] @{
        CitiesDestroyed = $Figures.cities_destroyed
        AliensLeft      = $Figures.aliens_left
        Turns           = $Figures['turns']
        LastFight       = $Figures.last_fight
        Extinct         = $Figures.fates.extinct
        LastStanding    = $Figures.fates['last-standing']
        Isolated        = $Figures.fates.isolated
        Undecided       = $Figures.fates.undecided
    }
    foreach ($name in $estimates.Keys) {
        if ($null -eq $estimates[$name]) { continue }
        $Row[$name] = $estimates[$name].mean
        $Row["${name}Low"], $Row["${name}High"] = $estimates[$name]['ci95']
    }
}

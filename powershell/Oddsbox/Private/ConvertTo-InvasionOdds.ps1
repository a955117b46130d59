function ConvertTo-InvasionOdds($Odds, [Oddsbox.Table] $Setup) {
    $row = [ordered] @{ PSTypeName = 'Oddsbox.InvasionOdds' }
    Add-InvasionEstimate $row $Odds
    $row.TeamWins = [Oddsbox.Table]::Of($Odds.teams)
    $row.Exact = $Odds.exact
    $row.Trials = $Odds['trials']
    $row.Seed = $Odds['seed']
    $row.Setup = $Setup
    [pscustomobject] $row
}

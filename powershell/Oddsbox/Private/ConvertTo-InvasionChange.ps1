function ConvertTo-InvasionChange($Comparison, [Oddsbox.Table] $Setup) {
    $base = ConvertTo-InvasionOdds $Comparison.base $Setup
    foreach ($change in $Comparison.changes) {
        $row = [ordered] @{ PSTypeName = 'Oddsbox.InvasionChange'; Name = $change.name; From = $change.from; To = $change.to }
        Add-InvasionEstimate $row $change
        $row.Base = $base
        $row.Trials = $Comparison.trials
        $row.Seed = $Comparison.seed
        $row.Setup = $Setup
        [pscustomobject] $row
    }
}

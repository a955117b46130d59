function ConvertTo-CityChange($Comparison, [Oddsbox.Table] $Setup) {
    foreach ($change in $Comparison.changes) {
        foreach ($city in $change.cities.GetEnumerator()) {
            [pscustomobject] @{
                PSTypeName     = 'Oddsbox.CityChange'
                City           = $city.Key
                Name           = $change.name
                Base           = $Comparison.base.cities[$city.Key]
                Difference     = $city.Value.mean
                DifferenceLow  = $city.Value.ci95[0]
                DifferenceHigh = $city.Value.ci95[1]
                Setup          = $Setup
                Trials         = $Comparison.trials
                Seed           = $Comparison.seed
            }
        }
    }
}

function ConvertTo-CityOdds($Odds, [Oddsbox.Table] $Setup) {
    foreach ($city in $Odds.cities.GetEnumerator()) {
        $low, $high = if (-not $Odds.exact) { $Odds.cities_ci95[$city.Key] }
        [pscustomobject] @{
            PSTypeName = 'Oddsbox.CityOdds'
            City       = $city.Key
            Chance     = $city.Value
            ChanceLow  = $low
            ChanceHigh = $high
            Setup      = $Setup
            Trials     = $Odds['trials']
            Seed       = $Odds['seed']
        }
    }
}

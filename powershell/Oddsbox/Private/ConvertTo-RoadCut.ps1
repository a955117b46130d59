function ConvertTo-RoadCut($Ranking, [Oddsbox.Table] $Setup) {
    foreach ($road in $Ranking.roads) {
        [pscustomobject] @{
            PSTypeName     = 'Oddsbox.RoadCut'
            From           = $road.from
            To             = $road.to
            Difference     = $road.difference.mean
            DifferenceLow  = $road.difference.ci95[0]
            DifferenceHigh = $road.difference.ci95[1]
            Clear          = $road.clear
            Leading        = $road.leading
            Checked        = $road.checked
            Trials         = $road.trials
            Seed           = $Ranking.seed
            Setup          = $Setup
        }
    }
}

function ConvertTo-Match([System.Collections.IDictionary] $Saved) {
    [pscustomobject] @{
        PSTypeName = 'Oddsbox.Match'
        Id         = $Saved.id
        Game       = $Saved.game
        Started    = ([datetime] $Saved.started).ToLocalTime()
        Players    = [Oddsbox.List]::OfNames($Saved.seats)
        Rounds     = $Saved.rounds_played
        Finished   = $Saved.finished
        Winners    = [Oddsbox.List]::OfNames($Saved.winners)
        Seed       = $Saved.seed
    }
}

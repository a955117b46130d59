# A play that is not over has no result, so those fields are read by index, which allows for that.
function ConvertTo-Play([string] $MatchId, [System.Collections.IDictionary] $Play) {
    [pscustomobject] @{
        PSTypeName = 'Oddsbox.Play'
        MatchId    = $MatchId
        Round      = $Play.round
        Player     = $Play.player
        Letters    = $Play.letters
        Vulnerable = $Play.vulnerable
        Score      = $Play['score']
        Par        = $Play['par']
        MaxScore   = $Play['max_score']
        Words      = [Oddsbox.List]::Of($Play.words)
        Refused    = [Oddsbox.List]::Of($Play.refused)
        Missed     = [Oddsbox.List]::Of([string[]] @(foreach ($missed in $Play['missed']) { $missed.word }))
    }
}

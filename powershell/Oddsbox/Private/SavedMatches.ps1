# Gives the review of a match of one game, by default its latest. A piped match of the other game is passed over.
function Read-Review([System.Management.Automation.PSCmdlet] $Caller, [string] $Game, [string] $Id) {
    $title = @{ box = 'Shut the Box'; quackey = 'Quackey' }[$Game]
    if (-not $Id) {
        $latest = Invoke-Oddsbox $Caller 'history' | ForEach-Object { $_.matches } | Where-Object { $_.game -eq $Game } | Select-Object -First 1
        if (-not $latest) { return Write-Failure $Caller "No match of $title is saved." ObjectNotFound }
        $Id = $latest.id
    }
    foreach ($review in Invoke-Oddsbox $Caller 'review', '--', $Id) {
        if ($review.match.game -eq $Game) {
            $review
        }
        elseif (-not $Caller.MyInvocation.ExpectingInput) {
            Write-Failure $Caller "The match $($review.match.id) is not of $title." InvalidArgument $Id
        }
    }
}

# Fills in the rules of the match that -MatchId names, where no parameter gives them, and tells whether it could.
# $Known keeps the rules by id, since a log has many rows of one match.
function Add-MatchRule([System.Management.Automation.PSCmdlet] $Caller, [string] $Game, [Oddsbox.Table] $Parameter, [hashtable] $Known) {
    $id = $Parameter['MatchId']
    if (-not $id) { return $true }
    if (-not $Known.ContainsKey($id)) {
        $review = Read-Review $Caller $Game $id
        if (-not $review) { return $false }
        $rules = $review.match.rules
        $Known[$id] = if ($Game -eq 'box') {
            @{ Tiles = $rules.tiles; Start = $rules['start']; OneDie = $rules.one_die; Scoring = $rules.scoring; MaxShut = $rules.max_shut }
        }
        else {
            $list = $review.match.word_list
            # A match that has no language was played in English, whatever its list looked like.
            @{ Rules = $rules; WordList = $list.path; Language = $list['language'] ?? 'en' }
        }
    }
    $hasOwnList = $Parameter.Contains('WordList')
    foreach ($rule in $Known[$id].GetEnumerator()) {
        if ($rule.Key -eq 'Language' -and $hasOwnList) { continue }
        if (-not $Parameter.Contains($rule.Key)) { $Parameter[$rule.Key] = $rule.Value }
    }
    $true
}

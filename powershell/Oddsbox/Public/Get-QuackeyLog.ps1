function Get-QuackeyLog {
    <#
    .SYNOPSIS
    Gets the round log of a Quackey match.
    .DESCRIPTION
    Gives an object for each player's play in each round: its rack, words, score and par, and the best
    words that it missed. Piped Shut the Box matches are passed over.
    .EXAMPLE
    Get-QuackeyLog

    Shows every play of the latest match.
    .EXAMPLE
    Get-OddsboxMatch | Get-QuackeyLog | Sort-Object Score -Descending -Top 1

    Finds the best play of all.
    .INPUTS
    An id, or an object with an Id or a MatchId, such as an Oddsbox.Match.
    .OUTPUTS
    Oddsbox.Play
    .LINK
    Get-OddsboxMatch
    .LINK
    Get-QuackeySolution
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.Play')]
    param(
        # The match, or the start of its id. By default it is the latest match of Quackey.
        [Parameter(Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('MatchId')] [ValidateNotNullOrEmpty()] [string] $Id
    )
    process {
        $review = Read-Review $PSCmdlet quackey $Id
        if (-not $review) { return }
        foreach ($play in $review.log.plays) { ConvertTo-Play $review.match.id $play }
    }
}

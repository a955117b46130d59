function Get-ShutTheBoxLog {
    <#
    .SYNOPSIS
    Gets the round log of a Shut the Box match.
    .DESCRIPTION
    Gives an object for each player's turn in each round, or with -ByRoll for each roll. Luck and Cost
    are shares of the pot, or points when playing alone or for a total. Whoever never rolled, because
    the box was shut first, has no Score. A round played alone is neither won nor lost, so its Won is
    empty. Piped Quackey matches are passed over.
    .EXAMPLE
    Get-ShutTheBoxLog

    Shows every turn of the latest match.
    .EXAMPLE
    Get-OddsboxMatch | Get-ShutTheBoxLog -ByRoll | Export-Csv rolls.csv

    Saves every roll of every match, for a spreadsheet.
    .INPUTS
    An id, or an object with an Id or a MatchId, such as an Oddsbox.Match.
    .OUTPUTS
    Oddsbox.Turn
    .OUTPUTS
    Oddsbox.Roll
    .LINK
    Get-OddsboxMatch
    .LINK
    Get-ShutTheBoxAdvice
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.Turn', 'Oddsbox.Roll')]
    param(
        # The match, or the start of its id. By default it is the latest match of Shut the Box.
        [Parameter(Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('MatchId')] [ValidateNotNullOrEmpty()] [string] $Id,

        # Gives each roll, with the move that was made, the best one and what the difference cost.
        [switch] $ByRoll
    )
    process {
        $review = Read-Review $PSCmdlet box $Id
        if (-not $review) { return }
        foreach ($round in $review.log.rounds) {
            if ($ByRoll) {
                foreach ($turn in $round.turns) { ConvertTo-Roll $review.match $round $turn }
            }
            else {
                ConvertTo-Turn $review.match $round
            }
        }
    }
}

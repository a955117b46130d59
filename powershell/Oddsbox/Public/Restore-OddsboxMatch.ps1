function Restore-OddsboxMatch {
    <#
    .SYNOPSIS
    Brings a deleted match back.
    .DESCRIPTION
    It counts in every list and figure again. Get-OddsboxMatch -Deleted lists those that can be restored.
    .EXAMPLE
    Get-OddsboxMatch -Deleted | Restore-OddsboxMatch

    Brings every deleted match back.
    .EXAMPLE
    Get-OddsboxMatch -Deleted -Player Ann | Restore-OddsboxMatch -PassThru

    Brings back Ann's, and gives them.
    .INPUTS
    An id, or an object with an Id or a MatchId, such as an Oddsbox.Match.
    .OUTPUTS
    Oddsbox.Match
    .LINK
    Remove-OddsboxMatch
    #>
    [CmdletBinding(SupportsShouldProcess)]
    [OutputType('Oddsbox.Match')]
    param(
        # The match, or the start of its id.
        [Parameter(Mandatory, Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('MatchId')] [string] $Id,

        # Gives the match.
        [switch] $PassThru
    )
    process {
        if (-not $PSCmdlet.ShouldProcess($Id, 'Bring the match back')) { return }
        $restored = Invoke-Oddsbox $PSCmdlet 'delete', '--undo', '--', $Id
        if ($restored -and $PassThru) { Get-OddsboxMatch $restored.id }
    }
}

function Remove-OddsboxMatch {
    <#
    .SYNOPSIS
    Deletes a match from every list and figure.
    .DESCRIPTION
    Its journal stays in the data folder, so Restore-OddsboxMatch can bring it back. Deleting the
    play of a daily that counted earns no second one.
    .EXAMPLE
    Get-OddsboxMatch | Select-Object -First 1 | Remove-OddsboxMatch

    Deletes the latest match.
    .EXAMPLE
    Get-OddsboxMatch -Player bot:* | Remove-OddsboxMatch -WhatIf

    Lists the matches with a bot that would be deleted, and deletes none.
    .INPUTS
    An id, or an object with an Id or a MatchId, such as an Oddsbox.Match.
    .OUTPUTS
    None
    .LINK
    Restore-OddsboxMatch
    #>
    [CmdletBinding(SupportsShouldProcess)]
    param(
        # The match, or the start of its id.
        [Parameter(Mandatory, Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('MatchId')] [string] $Id
    )
    process {
        if (-not $PSCmdlet.ShouldProcess($Id, 'Delete the match')) { return }
        Invoke-Oddsbox $PSCmdlet 'delete', '--', $Id | ForEach-Object { Write-Verbose $_.message }
    }
}

function Resume-OddsboxMatch {
    <#
    .SYNOPSIS
    Goes on with an unfinished match.
    .DESCRIPTION
    Plays on, on this console, from where a match of either table game was left, wherever it was begun.
    .EXAMPLE
    Resume-OddsboxMatch

    Goes on with your latest unfinished match.
    .EXAMPLE
    Get-OddsboxMatch -Game box -Player Ann | Where-Object -Not Finished | Select-Object -First 1 | Resume-OddsboxMatch -PassThru

    Goes on with Ann's latest unfinished match of Shut the Box, and then gives it as it stands.
    .INPUTS
    An id, or an object with an Id or a MatchId, such as an Oddsbox.Match.
    .OUTPUTS
    Oddsbox.Match
    .LINK
    Get-OddsboxMatch
    #>
    [CmdletBinding(SupportsShouldProcess, PositionalBinding = $false)]
    [OutputType('Oddsbox.Match')]
    param(
        # The match, or the start of its id. By default it is the latest unfinished one of whoever is playing.
        [Parameter(Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('MatchId')] [ValidateNotNullOrEmpty()] [string] $Id,

        # Who is at the keyboard, this once. Another player's daily opens only for those who have played its rack.
        [ValidateNotNullOrEmpty()] [string] $Player,

        # The colour of the dice.
        [ValidateSet('red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white', 'black')] [string] $DiceColor,

        # Plays line by line, without the full screen.
        [switch] $Plain,

        # Draws with ASCII characters only.
        [switch] $Ascii,

        # Never rings the bell.
        [switch] $NoSound,

        # Gives the match as it stands when play stops.
        [switch] $PassThru
    )
    process {
        $target = $Id
        if (-not $target) {
            $owner = $Player ? $Player : (Get-OddsboxPlayer | Where-Object Playing | ForEach-Object Name)
            $pattern = $owner ? [WildcardPattern]::Escape($owner) : '*'
            $latest = Get-OddsboxMatch -Player $pattern | Where-Object -Not Finished | Select-Object -First 1
            if (-not $latest) {
                $reason = $owner ? "$owner has no unfinished match." : 'No saved match is unfinished.'
                return Write-Failure $PSCmdlet $reason ObjectNotFound
            }
            $target = $latest.Id
        }
        if (-not $PSCmdlet.ShouldProcess($target, 'Go on with the match')) { return }

        # Elsewhere -Player stands for --players.
        $options = @(ConvertTo-Flag $PSBoundParameters) -replace '^--players=', '--player='
        $played = Invoke-Oddsbox $PSCmdlet @('resume'; $options; '--'; $target) -OnConsole
        if ($played -and $PassThru) {
            Invoke-Oddsbox $PSCmdlet 'review', '--', $target | ForEach-Object { ConvertTo-Match $_.match }
        }
    }
}

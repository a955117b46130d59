function Get-OddsboxMatch {
    <#
    .SYNOPSIS
    Gets the saved matches, the latest first.
    .DESCRIPTION
    Reads the journals of both table games, wherever they were played. In a CSV file, Players and
    Winners have a comma between one name and the next.
    .EXAMPLE
    Get-OddsboxMatch -Game box -Player Ann | Where-Object Finished

    Lists Ann's finished matches of Shut the Box.
    .EXAMPLE
    Get-OddsboxPlayer | Sort-Object BestScore -Bottom 1 | Get-OddsboxMatch -Game quackey

    Lists the Quackey matches of whoever has the best score.
    .INPUTS
    An object with a MatchId, or with a Name, such as an Oddsbox.Player.
    .OUTPUTS
    Oddsbox.Match
    .LINK
    Get-ShutTheBoxLog
    .LINK
    Get-QuackeyLog
    .LINK
    Resume-OddsboxMatch
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.Match')]
    param(
        # A match's id. Wildcards are allowed.
        [Parameter(Position = 0, ValueFromPipelineByPropertyName)]
        [Alias('MatchId')] [SupportsWildcards()] [ValidateNotNullOrEmpty()] [string] $Id = '*',

        # Only matches of these games.
        [ValidateSet('box', 'quackey')] [string[]] $Game = @('box', 'quackey'),

        # Only matches with this player. Wildcards are allowed.
        [Parameter(ValueFromPipelineByPropertyName)]
        [Alias('Name')] [SupportsWildcards()] [ValidateNotNullOrEmpty()] [string] $Player = '*',

        # The deleted matches, which Restore-OddsboxMatch brings back, in place of the others.
        [switch] $Deleted
    )
    begin {
        $history = $null
    }
    process {
        # Not in begin, which runs before an earlier command of the pipeline has saved its match.
        $history ??= Invoke-Oddsbox $PSCmdlet @('history'; ConvertTo-Flag @{ Deleted = $Deleted })
        if (-not $history) { return }

        $idPattern, $playerPattern = [Oddsbox.NamePattern] $Id, [Oddsbox.NamePattern] $Player
        $found = $history.matches.Where({ $idPattern.MatchesAny($_.id) })
        if (-not $found -and $idPattern.IsLiteral) {
            Write-Error "No saved match has the id '$Id'." -Category ObjectNotFound -TargetObject $Id
        }
        foreach ($saved in $found) {
            if ($saved.game -in $Game -and $playerPattern.MatchesAny($saved.seats)) { ConvertTo-Match $saved }
        }
    }
}

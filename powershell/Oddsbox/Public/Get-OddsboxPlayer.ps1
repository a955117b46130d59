function Get-OddsboxPlayer {
    <#
    .SYNOPSIS
    Gets players' lifetime figures, and who is playing.
    .DESCRIPTION
    Gives rounds, wins, winnings, accuracy and luck in Shut the Box, and plays, best score and share
    of par in Quackey. They are the figures that "oddsbox stats" shows.

    Wins and Luck are of the rounds played against others, and Luck is the wins that everyone's dice
    gave beyond average rolls. SoloLuck is the points that the dice saved when playing for a low score.
    Accuracy is the share of choices, made with no help, that were as good as any.

    Playing is true of the player whom Switch-OddsboxPlayer chose. Matches counts a person's matches in
    which something has happened, and is empty for a bot.
    .EXAMPLE
    Get-OddsboxPlayer | Sort-Object Winnings -Descending

    Ranks everyone by the play money that they have won.
    .EXAMPLE
    Get-OddsboxMatch -Game box | Select-Object -First 1 | Get-OddsboxPlayer

    Gives the figures of those who played the latest match of Shut the Box.
    .INPUTS
    A name, or an object with a Name, a Player or Players, such as an Oddsbox.Match.
    .OUTPUTS
    Oddsbox.Player
    .LINK
    Get-OddsboxMatch
    #>
    [CmdletBinding()]
    [OutputType('Oddsbox.Player')]
    param(
        # The players. Wildcards are allowed, and so are names with commas between, as Export-Csv writes them.
        [Parameter(Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [Alias('Player', 'Players')] [SupportsWildcards()] [ValidateNotNullOrEmpty()] [string[]] $Name = '*'
    )
    begin {
        $everyone = $null
    }
    process {
        # Not in begin, which runs before an earlier command of the pipeline has saved its match.
        $everyone ??= @(Read-Player $PSCmdlet)

        foreach ($wanted in $Name -split ', *') {
            $pattern = [Oddsbox.NamePattern] $wanted
            $found = @($everyone | Where-Object { $pattern.MatchesAny($_.Name) })
            if (-not $found -and $pattern.IsLiteral) {
                Write-Error "Nobody called '$wanted' has played." -Category ObjectNotFound -TargetObject $wanted
            }
            $found
        }
    }
}

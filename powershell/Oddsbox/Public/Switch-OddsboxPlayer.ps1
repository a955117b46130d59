function Switch-OddsboxPlayer {
    <#
    .SYNOPSIS
    Says who is playing.
    .DESCRIPTION
    Chooses the player whom a new match seats, and whose daily and study are opened. The choice is
    saved, and holds in the terminal and on the served page too.
    .EXAMPLE
    Switch-OddsboxPlayer Bob

    Bob is playing from now on.
    .EXAMPLE
    Get-OddsboxPlayer | Sort-Object Matches -Bottom 1 | Switch-OddsboxPlayer -PassThru

    Switches to whoever has played the most matches, and gives their figures.
    .INPUTS
    A name, or an object with a Name, such as an Oddsbox.Player.
    .OUTPUTS
    Oddsbox.Player
    .LINK
    Add-OddsboxPlayer
    #>
    [CmdletBinding(SupportsShouldProcess)]
    [OutputType('Oddsbox.Player')]
    param(
        # A person whom Get-OddsboxPlayer lists.
        [Parameter(Mandatory, Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [string] $Name,

        # Gives the player.
        [switch] $PassThru
    )
    process {
        if (-not $PSCmdlet.ShouldProcess($Name, 'Play as this player')) { return }
        $roster = Invoke-Oddsbox $PSCmdlet 'players', 'choose', '--', $Name
        if ($roster -and $PassThru) { Get-OddsboxPlayer | Where-Object Playing }
    }
}

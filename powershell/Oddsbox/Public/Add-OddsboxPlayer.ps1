function Add-OddsboxPlayer {
    <#
    .SYNOPSIS
    Adds a player, who is then the one playing.
    .DESCRIPTION
    Each player has their own daily, streak, study and statistics.
    .EXAMPLE
    Add-OddsboxPlayer Di

    Adds Di, who is playing from now on.
    .EXAMPLE
    Add-OddsboxPlayer 'Di Lee' -TakeUnnamed -PassThru

    Adds Di Lee, and gives her the matches that were played as Player 1.
    .INPUTS
    A name, or an object with a Name.
    .OUTPUTS
    Oddsbox.Player
    .LINK
    Switch-OddsboxPlayer
    #>
    [CmdletBinding(SupportsShouldProcess)]
    [OutputType('Oddsbox.Player')]
    param(
        # Up to 24 characters.
        [Parameter(Mandatory, Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [string] $Name,

        # Gives them the matches that were played with no name.
        [switch] $TakeUnnamed,

        # Gives the player.
        [switch] $PassThru
    )
    process {
        if (-not $PSCmdlet.ShouldProcess($Name, 'Add the player')) { return }
        $roster = Invoke-Oddsbox $PSCmdlet @('players'; 'add'; ConvertTo-Flag $PSBoundParameters; '--'; $Name)
        if ($roster -and $PassThru) { Get-OddsboxPlayer | Where-Object Playing }
    }
}

function Rename-OddsboxPlayer {
    <#
    .SYNOPSIS
    Carries all of a player's records over to another name.
    .DESCRIPTION
    Their matches, daily, streak and study go with them. A name that somebody has needs -Merge.
    .EXAMPLE
    Rename-OddsboxPlayer Ann Anna -PassThru

    Ann is Anna from now on, in her earlier matches too.
    .EXAMPLE
    Rename-OddsboxPlayer Cy Bob -Merge

    Makes Cy and Bob one player, who is called Bob.
    .INPUTS
    A name, or an object with a Name, such as an Oddsbox.Player.
    .OUTPUTS
    Oddsbox.Player
    .LINK
    Get-OddsboxPlayer
    #>
    [CmdletBinding(SupportsShouldProcess)]
    [OutputType('Oddsbox.Player')]
    param(
        # The name that they have.
        [Parameter(Mandatory, Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [string] $Name,

        # The name that they are to have.
        [Parameter(Mandatory, Position = 1, ValueFromPipelineByPropertyName)]
        [string] $NewName,

        # Makes the two one player, if the new name is somebody's. This cannot be undone.
        [switch] $Merge,

        # Gives the player.
        [switch] $PassThru
    )
    process {
        if (-not $PSCmdlet.ShouldProcess($Name, "Carry the records over to $NewName")) { return }
        $renamed = Invoke-Oddsbox $PSCmdlet @('players'; 'rename'; ConvertTo-Flag $PSBoundParameters; '--'; $Name; $NewName)
        if ($renamed -and $PassThru) { Get-OddsboxPlayer | Where-Object Name -EQ $renamed.to }
    }
}

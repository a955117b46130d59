function Get-InvasionEvent {
    <#
    .SYNOPSIS
    Gets an invasion's events, in order.
    .DESCRIPTION
    Plays an invasion again from its seed and set-up, and gives each event as it happens. Its Type is
    destroyed, held, escaped, teleported or mass-teleport, and with -Trace also landed or moved.
    .EXAMPLE
    Invoke-Invasion -Seed 1 | Get-InvasionEvent

    Tells which cities fell, when, and to whom.
    .EXAMPLE
    Get-InvasionEvent -Seed 1 -Setup @{ Map = 'big' } -Trace | Where-Object Aliens -Contains 1 | Select-Object -First 3

    Follows the first alien through its first three events.
    .INPUTS
    Oddsbox.Invasion
    .OUTPUTS
    Oddsbox.InvasionEvent
    .LINK
    Invoke-Invasion
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.InvasionEvent')]
    param(
        # The invasion's seed.
        [Parameter(Mandatory, Position = 0, ValueFromPipelineByPropertyName)]
        [string] $Seed,

        # Its map and rules: the Setup of a result, or a hashtable of Invoke-Invasion's parameters.
        [Parameter(ValueFromPipelineByPropertyName)]
        [System.Collections.IDictionary] $Setup,

        # Adds each landing and each move.
        [switch] $Trace
    )
    begin {
        $typed = @($PSBoundParameters.Keys)
    }
    process {
        $chosen = Get-InvasionSetup $PSCmdlet (Read-Parameter $PSCmdlet $typed)
        if ($null -eq $chosen) { return }
        $arguments = @(ConvertTo-Flag $chosen; ConvertTo-Flag @{ Seed = $Seed; Trace = $Trace })
        Invoke-Oddsbox $PSCmdlet @('invasion'; 'start'; '--print=events'; $arguments) | ForEach-Object {
            if ($_.type -eq 'end') { return }
            # Every event has every property, since Export-Csv takes its columns from the first.
            [pscustomobject] @{
                PSTypeName = 'Oddsbox.InvasionEvent'
                Turn       = $_.turn
                Type       = $_.type
                City       = $_['city']
                From       = $_['from']
                Aliens     = [Oddsbox.List]::Of($_.Contains('alien') ? @($_.alien) : $_['aliens'])
                Team       = $_['team']
                Seed       = $Seed
            }
        }
    }
}

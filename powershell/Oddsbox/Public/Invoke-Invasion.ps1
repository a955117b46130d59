function Invoke-Invasion {
    <#
    .SYNOPSIS
    Runs one invasion, and gives how it ended.
    .DESCRIPTION
    Aliens wander a map, and destroy the cities where they meet. The result holds its Seed and its Setup,
    so it pipes into Get-InvasionEvent for its story, and into Get-InvasionOdds for how likely that was.
    .EXAMPLE
    Invoke-Invasion -Map big -Aliens 20 -Teams 2 -Seed 7

    Two teams of ten invade the big world.
    .EXAMPLE
    Get-ChildItem *.map | Invoke-Invasion -Aliens 2 -Seed 1

    Invades each map in this folder.
    .INPUTS
    A file, an earlier result, or an object whose properties are named for the parameters.
    .OUTPUTS
    Oddsbox.Invasion
    .LINK
    Get-InvasionEvent
    .LINK
    Get-InvasionOdds
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.Invasion')]
    param(
        # A map file, with one city a line, as in "Boston east=Berlin west=Honolulu". No wildcards are read.
        [Parameter(Position = 0, ValueFromPipelineByPropertyName)]
        [Alias('FullName')] [ValidateNotNullOrEmpty()] [string] $Path,

        # How that file is written: as above (plain), or as an edge list, GraphML or Matrix Market. By default its ending says.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateSet('plain', 'edges', 'graphml', 'mtx')] [string] $MapFormat,

        # Gives each road of a graph a way back. -TwoWay:$false keeps its roads as written. By default the file says.
        [Parameter(ValueFromPipelineByPropertyName)]
        [switch] $TwoWay,

        # The two columns of an edge list that hold a road's cities, by number from 1 or by name.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateCount(1, 2)] [string[]] $Columns,

        # The first row of an edge list is a heading. -Heading:$false says that it is a road.
        [Parameter(ValueFromPipelineByPropertyName)]
        [switch] $Heading,

        # A built-in map, in place of a file. With neither, it is the small one.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateSet('small', 'big')] [string] $Map,

        # How many aliens land. By default 10 do.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateRange(0, 10000000)] [int] $Aliens,

        # A trapped alien teleports to a city that has an exit.
        [Parameter(ValueFromPipelineByPropertyName)]
        [switch] $AdvancedTech,

        # What aliens do who land in one city: fight (the default), hold a truce until they move, or spread out.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateSet('fight', 'truce', 'spread')] [string] $Landing,

        # How many fights it takes to kill an alien. Until then it escapes.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateRange(1, 1000)] [int] $Lives,

        # Deals the aliens to this many teams, whose members do not fight each other.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateRange(1, 1000)] [int] $Teams,

        # Whether team-mates who meet go their own ways (pass, the default), or travel on as a band.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateSet('pass', 'band')] [string] $Allies,

        # Whether enemy teams that meet destroy the city (the default), or the largest holds it (outnumber).
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateSet('destroy', 'outnumber')] [string] $Enemies,

        # After this many turns with no fight, all jump to random cities.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateRange('Positive')] [int] $MassTeleport,

        # The last turn that may be played. By default it is 10000.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateRange(0, 1000000000)] [int] $MaxTurns,

        # The map and rules of an earlier result, or a hashtable of these parameters. Parameters override it.
        [Parameter(ValueFromPipelineByPropertyName)]
        [System.Collections.IDictionary] $Setup,

        # Any text. One seed gives one result everywhere.
        [Parameter(ValueFromPipelineByPropertyName)]
        [string] $Seed
    )
    begin {
        $typed = @($PSBoundParameters.Keys)
    }
    process {
        $parameters = Read-Parameter $PSCmdlet $typed
        $chosen = Get-InvasionSetup $PSCmdlet $parameters
        if ($null -eq $chosen) { return }
        $arguments = @(ConvertTo-Flag $chosen; if ($Seed) { ConvertTo-Flag @{ Seed = $Seed } })
        $end = Invoke-Oddsbox $PSCmdlet @('invasion'; 'start'; '--print=events'; $arguments) | Where-Object { $_.type -eq 'end' }
        if (-not $end) { return }
        [pscustomobject] @{
            PSTypeName      = 'Oddsbox.Invasion'
            Seed            = $end.seed
            Fate            = $end.fate
            Reason          = $end.reason
            Turns           = $end.turn
            LastFight       = $end.last_fight
            CitiesDestroyed = $end.cities_destroyed
            CitiesLeft      = $end.cities_left
            AliensLeft      = $end.aliens_left
            Survivors       = [Oddsbox.List]::Of($end.survivors)
            WinningTeam     = $end.winning_team
            Setup           = $chosen
        }
    }
}

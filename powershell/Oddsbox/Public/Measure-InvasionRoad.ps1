function Measure-InvasionRoad {
    <#
    .SYNOPSIS
    Ranks a map's roads by what cutting each one does.
    .DESCRIPTION
    Gives every road, the lowest Difference first. That is the measure without the road minus the measure with
    it, and DifferenceLow and DifferenceHigh are its 95% interval. Clear says that it is more than luck, and
    Leading that the road is the first or cannot be told from it.
    .EXAMPLE
    Measure-InvasionRoad -Trials 50000 -Seed 1 | Where-Object Leading

    Finds the cuts that spare the most cities of the small world.
    .EXAMPLE
    Measure-InvasionRoad -City Hanoi -Trials 50000 -Seed 1 -Plot hanoi.svg | Export-Csv roads.csv

    Saves and draws what each cut does to one city's chance of falling.
    .INPUTS
    A file, an earlier result, or an object whose properties are named for the map's and the rules' parameters.
    .OUTPUTS
    Oddsbox.RoadCut
    .LINK
    Compare-Invasion
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.RoadCut')]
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

        # What a cut should lower. By default it is cities_destroyed.
        [ValidateSet('cities_destroyed', 'aliens_left', 'turns', 'last_fight', 'finish', 'extinct', 'last_standing', 'stalemate', 'turn_limit', 'isolated', 'undecided')]
        [string] $Measure,

        # Ranks by this city's chance of falling, in place of a measure.
        [ValidateNotNullOrEmpty()] [string] $City,

        # About how many trials to spend in all. By default the map's size decides.
        [ValidateRange(1, 1000000000)] [int] $Trials,

        # Any text. One seed gives one result everywhere.
        [string] $Seed,

        # An SVG file in which to draw the map, with what cutting each road does.
        [ValidateNotNullOrEmpty()] [string] $Plot,

        # The plot's title, in place of its own.
        [string] $Title
    )
    begin {
        $typed = @($PSBoundParameters.Keys)
    }
    process {
        $parameters = Read-Parameter $PSCmdlet $typed
        $chosen = Get-InvasionSetup $PSCmdlet $parameters
        if ($null -eq $chosen) { return }
        $asked = [ordered] @{}
        foreach ($name in 'Measure', 'City', 'Trials', 'Seed', 'Plot', 'Title') { $asked[$name] = $parameters[$name] }
        $ranking = Invoke-Oddsbox $PSCmdlet @('invasion'; 'roads'; ConvertTo-Flag $chosen; ConvertTo-Flag $asked)
        if ($ranking) { ConvertTo-RoadCut $ranking $chosen }
    }
}

function Compare-Invasion {
    <#
    .SYNOPSIS
    Gets what a change of rules or roads does to an invasion.
    .DESCRIPTION
    Plays the same invasions with and without each change. Every figure is the variant minus the base, and has
    its 95% interval beside it, as in IsolatedLow and IsolatedHigh. The results come in the order of -Change,
    -Cut and -Add.
    .EXAMPLE
    Compare-Invasion -Change advancedTech=true, 'lives=2 teams=2' -Trials 2000 -Seed 1

    Tries two other sets of rules on the small world.
    .EXAMPLE
    Compare-Invasion -Cut 'Cairo,Paris' -Trials 2000 -Seed 1 -ByCity | Sort-Object Difference -Top 1

    Finds the city that cutting a road spares most.
    .INPUTS
    A file, an earlier result, or an object whose properties are named for the map's and the rules' parameters.
    .OUTPUTS
    Oddsbox.InvasionChange
    .OUTPUTS
    Oddsbox.CityChange
    .LINK
    Measure-InvasionRoad
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.InvasionChange', 'Oddsbox.CityChange')]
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

        # Each is one variant: other rules, by the names of the program's flags, as in 'lives=2 teams=2'.
        [ValidateNotNullOrEmpty()] [string[]] $Change,

        # Each is one variant, without the roads between two cities. Quote the pair, as in 'Cairo,Paris'.
        [ValidateNotNullOrEmpty()] [string[]] $Cut,

        # Each is one variant, with a two-way road between two cities. Quote the pair, as in 'Delhi,Hanoi'.
        [ValidateNotNullOrEmpty()] [string[]] $Add,

        # How many invasions the base and each variant play. By default it is 100000, or fewer on a large map.
        [ValidateRange(2, 1000000000)] [int] $Trials,

        # Any text. One seed gives one result everywhere.
        [string] $Seed,

        # Gives the difference in each city's chance of being destroyed.
        [switch] $ByCity,

        # An SVG file in which to draw the differences.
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
        foreach ($name in 'Change', 'Cut', 'Add', 'Trials', 'Seed', 'ByCity', 'Plot', 'Title') { $asked[$name] = $parameters[$name] }
        $comparison = Invoke-Oddsbox $PSCmdlet @('invasion'; 'compare'; ConvertTo-Flag $chosen; ConvertTo-Flag $asked)
        if (-not $comparison) { return }
        if ($ByCity) { ConvertTo-CityChange $comparison $chosen } else { ConvertTo-InvasionChange $comparison $chosen }
    }
}

function Get-InvasionOdds {
    <#
    .SYNOPSIS
    Gets how an invasion is likely to go.
    .DESCRIPTION
    Gives the mean cities destroyed, aliens left and turns, and the chance of each fate. A sampled figure
    has its 95% interval beside it, as in ExtinctLow and ExtinctHigh. An exact one has none.
    .EXAMPLE
    Get-InvasionOdds -Aliens 2 -Exact -MaxTurns 200

    Works out the exact odds for two aliens on the small world.
    .EXAMPLE
    Invoke-Invasion -Map big -Teams 2 | Get-InvasionOdds -Trials 500 -Seed 1 -ByCity | Sort-Object Chance -Descending -Top 3

    Finds the three cities most at risk under that invasion's map and rules.
    .EXAMPLE
    2, 4, 8 | Select-Object @{ Name = 'Aliens'; Expression = { $_ } } | Get-InvasionOdds -Trials 500 -Seed 1 | Export-Csv odds.csv

    Saves a row for each size of invasion.
    .INPUTS
    A file, an earlier result, or an object whose properties are named for the map's and the rules' parameters.
    .OUTPUTS
    Oddsbox.InvasionOdds
    .OUTPUTS
    Oddsbox.CityOdds
    .LINK
    Invoke-Invasion
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.InvasionOdds', 'Oddsbox.CityOdds')]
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

        # How many invasions to sample. By default it is 100000, or fewer on a large map.
        [ValidateRange(1, 1000000000)] [int] $Trials,

        # Follows the probability of every state, in place of sampling. The map must be small.
        [switch] $Exact,

        # Any text. One seed gives one result everywhere.
        [string] $Seed,

        # Gives each city's chance of being destroyed.
        [switch] $ByCity
    )
    begin {
        $typed = @($PSBoundParameters.Keys)
    }
    process {
        $parameters = Read-Parameter $PSCmdlet $typed
        $chosen = Get-InvasionSetup $PSCmdlet $parameters
        if ($null -eq $chosen) { return }
        $sampling = [ordered] @{ Trials = $parameters['Trials']; Exact = $Exact; Seed = $parameters['Seed'] }
        $odds = Invoke-Oddsbox $PSCmdlet @('invasion'; 'odds'; ConvertTo-Flag $chosen; ConvertTo-Flag $sampling)
        if (-not $odds) { return }
        if ($ByCity) { ConvertTo-CityOdds $odds $chosen } else { ConvertTo-InvasionOdds $odds $chosen }
    }
}

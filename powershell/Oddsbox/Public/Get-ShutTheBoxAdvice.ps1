function Get-ShutTheBoxAdvice {
    <#
    .SYNOPSIS
    Ranks the moves of a Shut the Box position, best first.
    .DESCRIPTION
    With -Roll, gives an object for each legal move, with its Tiles and its exact Value. Without,
    gives one for each number of Dice that may be rolled. Each names the position that it answers.
    .EXAMPLE
    Get-ShutTheBoxAdvice -Open (1..9) -Roll 9

    Ranks the eight ways to play a first roll of 9.
    .EXAMPLE
    Get-ShutTheBoxAdvice -Open 1, 2, 4 -ToBeat 3 -After 1

    Says whether one die or two wins more of the pot, with 3 to beat and one seat still to play.
    .EXAMPLE
    Get-ShutTheBoxLog -ByRoll | Sort-Object Cost -Bottom 1 | Get-ShutTheBoxAdvice

    Ranks the moves, for the lowest score, where the latest match's costliest choice was made.
    .INPUTS
    A roll, or an object with Open and perhaps Roll, such as an Oddsbox.Roll.
    .OUTPUTS
    Oddsbox.Move
    .OUTPUTS
    Oddsbox.Dice
    .LINK
    Get-ShutTheBoxLog
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.Move', 'Oddsbox.Dice')]
    param(
        # The open tiles.
        [Parameter(Mandatory, Position = 0, ValueFromPipelineByPropertyName)]
        [ValidateRange(1, 12)] [int[]] $Open,

        # What the dice add up to. Leave it out if they are not rolled yet.
        [Parameter(Position = 1, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [ValidateRange(1, 12)] [int] $Roll,

        # What Value is: the chance to shut the box, the expected score, or the expected share of the
        # pot. It is win when -ToBeat or -After is given, and otherwise score.
        [ValidateSet('shut', 'score', 'win')] [string] $Goal,

        # The best score so far.
        [ValidateRange('Positive')] [int] $ToBeat,

        # How many players hold the score to beat.
        [ValidateRange(1, 5)] [int] $Tied,

        # How many seats are still to play.
        [ValidateRange(0, 5)] [int] $After,

        # The highest tile. The classic box, and the default, has 9.
        [ValidateRange(3, 12)] [int] $Tiles,

        # The tiles that are open when a turn starts. By default all are.
        [ValidateRange(1, 12)] [int[]] $Start,

        # When one die may be rolled: once 7 and up are shut (high-shut, the default), once the open
        # tiles total 6 or less (low-total), or never. A forced rule leaves no choice.
        [ValidateSet('high-shut', 'high-shut-forced', 'low-total', 'low-total-forced', 'never')] [string] $OneDie,

        # How the tiles left open score: by their sum (the default), their count, or read as digits.
        [ValidateSet('sum', 'count', 'digits')] [string] $Scoring,

        # The most tiles that one move may shut.
        [ValidateRange(1, 12)] [int] $MaxShut,

        # A saved match whose house rules apply, where no parameter gives another.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateNotNullOrEmpty()] [string] $MatchId
    )
    begin {
        $typed = @($PSBoundParameters.Keys)
        $knownRules = @{}
    }
    process {
        $position = Read-Parameter $PSCmdlet $typed
        if (-not (Add-MatchRule $PSCmdlet box $position $knownRules)) { return }
        $advice = Invoke-Oddsbox $PSCmdlet @('box'; 'advise'; ConvertTo-Flag $position)
        if (-not $advice) { return }

        foreach ($move in $advice['moves']) {
            [pscustomobject] @{
                PSTypeName = 'Oddsbox.Move'
                # In a PSObject an array exports as its items.
                Tiles      = [psobject] [int[]] $move.tiles
                Value      = [double] $move.value
                SafeRolls  = [int] $move.safe_rolls
                Goal       = $advice.goal
                Move       = $move.tiles -join '+'
                Open       = [Oddsbox.List]::Of($Open)
                Roll       = $Roll
            }
        }
        foreach ($dice in $advice['dice']) {
            [pscustomobject] @{
                PSTypeName = 'Oddsbox.Dice'
                Dice       = [int] $dice['count']
                Value      = [double] $dice.value
                Goal       = $advice.goal
                Open       = [Oddsbox.List]::Of($Open)
            }
        }
    }
}

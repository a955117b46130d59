function Start-ShutTheBox {
    <#
    .SYNOPSIS
    Plays Shut the Box.
    .DESCRIPTION
    Plays a match on this console. It is saved as it goes, so Resume-OddsboxMatch can go on with it.
    With -PassThru, a match of bots is played at once and gives an object for each round.
    .EXAMPLE
    Start-ShutTheBox Ann, Bob, bot:expert -Ante 2.50

    Two people and a bot play, and each stakes 2.50 of play money on a round.
    .EXAMPLE
    Start-ShutTheBox bot:casual, bot:perfect -Rounds 100 -Seed 1 -PassThru | Group-Object Winners -NoElement

    Counts the rounds that each bot won. A shared round names both, in their order of play.
    .INPUTS
    None
    .OUTPUTS
    Oddsbox.Round
    .LINK
    Get-ShutTheBoxLog
    .LINK
    Resume-OddsboxMatch
    #>
    [CmdletBinding(SupportsShouldProcess, PositionalBinding = $false)]
    [OutputType('Oddsbox.Round')]
    param(
        # One to six names or bots (bot:novice, bot:casual, bot:expert, bot:perfect), or their number.
        # By default whoever is playing is seated, and a console asks who joins them. It may also be written -Players.
        [Parameter(Position = 0)]
        [Alias('Players')]
        [ValidateCount(1, 6)] [ValidatePattern('^[^,]+$', ErrorMessage = 'A name holds no comma.')] [string[]] $Player,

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

        # Whether the match goes to the most rounds won (the default), or to the lowest total of scores.
        [ValidateSet('rounds', 'total')] [string] $Match,

        # The total at which a player is out. The last player left wins.
        [ValidateRange(1, 100000)] [int] $OutAt,

        # The play money that each seat stakes on a round.
        [ValidateRange(0, 1000000)] [decimal] $Ante,

        # How many rounds to play. Without it, people play on until they stop.
        [ValidateRange(1, 100000)] [int] $Rounds,

        # When the coach speaks: afterwards (review, the default), before a costly move (tutor), or never.
        [ValidateSet('review', 'tutor', 'off')] [string] $Coach,

        # The colour of the dice.
        [ValidateSet('red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white', 'black')] [string] $DiceColor,

        # Any text. One seed gives one result everywhere.
        [string] $Seed,

        # People roll their own dice, and enter what they show.
        [switch] $RealDice,

        # Plays line by line, without the full screen.
        [switch] $Plain,

        # Draws with ASCII characters only.
        [switch] $Ascii,

        # Never rings the bell.
        [switch] $NoSound,

        # Gives each round's scores, winners and running winnings. Every player must be a bot.
        [switch] $PassThru
    )
    if ($PassThru -and -not (Test-BotsOnly $PSCmdlet $Player)) { return }
    if (-not $PSCmdlet.ShouldProcess("$Player", 'Play and save a match')) { return }

    $arguments = @('box'; ConvertTo-Flag $PSBoundParameters)
    if (-not $PassThru) {
        $null = Invoke-Oddsbox $PSCmdlet $arguments -OnConsole
        return
    }
    # The match is played out first, so that it is saved whole however little of it the pipeline takes.
    $events = Invoke-Oddsbox $PSCmdlet $arguments | Where-Object { $_.type -in 'match-start', 'round-end' }
    foreach ($round in $events | Select-Object -Skip 1) {
        $winnings = [Oddsbox.Table]::new()
        foreach ($net in $round.winnings_cents.GetEnumerator()) { $winnings[$net.Key] = [decimal] $net.Value / 100 }
        [pscustomobject] @{
            PSTypeName = 'Oddsbox.Round'
            Round      = $round.round
            Winners    = [Oddsbox.List]::OfNames($round.winners)
            Scores     = [Oddsbox.Table]::Of($round.scores)
            Totals     = [Oddsbox.Table]::Of($round['points'])
            Winnings   = $winnings
            MatchId    = $events[0].id
        }
    }
}

# A thin wrapper on `oddsbox --json`. The rules, and the last word on every limit, are the program's.
Set-StrictMode -Version 3.0

# The parameters that stand for a flag of the same meaning.
$Flags = @{
    Player = 'players'; Tiles = 'tiles'; OneDie = 'one-die'; Scoring = 'scoring'; MaxShut = 'max-shut'
    Start = 'start'; Match = 'match'; OutAt = 'out-at'
    Ante = 'ante'; Rounds = 'rounds'; RealDice = 'real-dice'; Coach = 'coach'; DiceColor = 'dice-color'
    Seed = 'seed'; Plain = 'plain'; Ascii = 'ascii'; NoSound = 'no-sound'
    Open = 'open'; Roll = 'roll'; Goal = 'goal'; ToBeat = 'to-beat'; Tied = 'tied'; After = 'after'
}

function ConvertTo-Flag([System.Collections.IDictionary] $Parameter) {
    foreach ($name in $Parameter.Keys | Where-Object { $Flags.ContainsKey($_) }) {
        $value = $Parameter[$name]
        if ($value -isnot [switch]) {
            # A cast to string ignores the culture, which -join does not.
            "--$($Flags[$name])=$([string[]] $value -join ',')"
        }
        elseif ($value) {
            "--$($Flags[$name])"
        }
    }
}

function Stop-Caller([System.Management.Automation.PSCmdlet] $Caller, [string] $Message, [System.Management.Automation.ErrorCategory] $Category) {
    $failure = [System.InvalidOperationException]::new($Message)
    $Caller.ThrowTerminatingError([System.Management.Automation.ErrorRecord]::new($failure, "Oddsbox$Category", $Category, $null))
}

# Runs the program with no shell between, so that names stay text, and returns what it printed.
function Invoke-Oddsbox([System.Management.Automation.PSCmdlet] $Caller, [string[]] $Argument, [switch] $OnConsole) {
    $program = Get-Command oddsbox -CommandType Application -ErrorAction Ignore | Select-Object -First 1
    if (-not $program) {
        Stop-Caller $Caller 'The oddsbox program is not on PATH. Install it with: cargo install --locked --path .' NotInstalled
    }
    $start = [System.Diagnostics.ProcessStartInfo]::new($program.Source)
    $Argument | ForEach-Object { $start.ArgumentList.Add($_) }
    $start.RedirectStandardError = $true
    $start.StandardErrorEncoding = [System.Text.Encoding]::UTF8
    if (-not $OnConsole) {
        $start.ArgumentList.Add('--json')
        $start.RedirectStandardOutput = $true
        $start.StandardOutputEncoding = [System.Text.Encoding]::UTF8
    }
    $process = [System.Diagnostics.Process]::Start($start)
    try {
        $complaints = $process.StandardError.ReadToEndAsync()
        $printed = if (-not $OnConsole) { $process.StandardOutput.ReadToEnd() }
        $process.WaitForExit()
        # 130 is a game that was left with Ctrl-C.
        if ($process.ExitCode -notin 0, 130) {
            $category = if ($process.ExitCode -eq 2) { 'InvalidArgument' } else { 'InvalidOperation' }
            Stop-Caller $Caller ($complaints.Result -replace '(?m)^(error: |For more information.*)').Trim() $category
        }
        $complaints.Result -split '\r?\n' | Where-Object { $_ } | ForEach-Object { $Caller.WriteWarning($_ -replace '^warning: ') }
        if ($printed) { $printed -split '\n' | Where-Object { $_ } | ForEach-Object { ConvertFrom-Json $_ -AsHashtable } }
    }
    finally {
        $process.Dispose()
    }
}

function Start-ShutTheBox {
    <#
    .SYNOPSIS
    Plays Shut the Box.
    .DESCRIPTION
    Plays a match on this console. It is saved as it goes, and Get-OddsboxMatch lists it. With
    -PassThru, a match of bots is played at once and gives an object for each round.
    .PARAMETER Player
    One to six names or bots (bot:novice, bot:casual, bot:expert, bot:perfect), or their number.
    .PARAMETER Start
    The tiles that are open when a turn starts.
    .PARAMETER Match
    Whether the match goes to the most rounds won, or to the lowest total of scores.
    .PARAMETER OutAt
    The total at which a player is out. The last one in wins.
    .PARAMETER Ante
    The play money that each seat stakes on a round.
    .PARAMETER PassThru
    Gives each round's scores, winners and running winnings. Every player must be a bot.
    .EXAMPLE
    Start-ShutTheBox Ann, Bob, bot:expert -Ante 2.50
    .EXAMPLE
    Start-ShutTheBox bot:casual, bot:perfect -Rounds 100 -PassThru | Group-Object Winners
    #>
    [CmdletBinding(SupportsShouldProcess, PositionalBinding = $false)]
    [OutputType('Oddsbox.Round')]
    param(
        [Parameter(Position = 0)] [ValidateCount(1, 6)] [ValidatePattern('^[^,]+$', ErrorMessage = 'A name holds no comma.')] [string[]] $Player,
        [ValidateRange(3, 12)] [int] $Tiles,
        [ValidateRange(1, 12)] [int[]] $Start,
        [ValidateSet('high-shut', 'high-shut-forced', 'low-total', 'low-total-forced', 'never')] [string] $OneDie,
        [ValidateSet('sum', 'count', 'digits')] [string] $Scoring,
        [ValidateRange(1, 12)] [int] $MaxShut,
        [ValidateSet('rounds', 'total')] [string] $Match,
        [ValidateRange(1, 100000)] [int] $OutAt,
        [ValidateRange(0, 1000000)] [decimal] $Ante,
        [ValidateRange(1, 100000)] [int] $Rounds,
        [ValidateSet('review', 'tutor', 'off')] [string] $Coach,
        [ValidateSet('red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white', 'black')] [string] $DiceColor,
        [string] $Seed,
        [switch] $RealDice,
        [switch] $Plain,
        [switch] $Ascii,
        [switch] $NoSound,
        [switch] $PassThru
    )
    if ($PassThru -and (-not $Player -or $Player -notlike 'bot:*')) {
        Stop-Caller $PSCmdlet 'With -PassThru nobody is asked for a move, so every player must be a bot.' InvalidArgument
    }
    if (-not $PSCmdlet.ShouldProcess("$Player", 'Play and save a match')) { return }
    $events = Invoke-Oddsbox $PSCmdlet (@('box') + @(ConvertTo-Flag $PSBoundParameters)) -OnConsole:(-not $PassThru)
    foreach ($round in $events | Where-Object type -EQ 'round-end') {
        $winnings = @{}
        $round.winnings_cents.GetEnumerator() | ForEach-Object { $winnings[$_.Key] = [decimal] $_.Value / 100 }
        [pscustomobject] @{ PSTypeName = 'Oddsbox.Round'; Round = $round.round; Winners = [string[]] $round.winners; Scores = $round.scores; Totals = $round['points']; Winnings = $winnings }
    }
}

function Get-ShutTheBoxAdvice {
    <#
    .SYNOPSIS
    Ranks the moves of a Shut the Box position, best first.
    .DESCRIPTION
    With -Roll, gives an object for each legal move, with its Tiles and its exact Value. Without,
    gives one for each number of Dice that may be rolled.
    .PARAMETER Open
    The open tiles.
    .PARAMETER Goal
    What Value is: the chance to shut the box, the expected score, or the expected share of the
    pot. It is win when -ToBeat or -After is given, and otherwise score.
    .PARAMETER Tied
    How many players hold the score to beat.
    .PARAMETER After
    How many seats are still to play.
    .EXAMPLE
    Get-ShutTheBoxAdvice -Open (1..9) -Roll 9
    .EXAMPLE
    Get-ShutTheBoxAdvice -Open 1, 2, 4 -ToBeat 3 -After 1
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.Move', 'Oddsbox.Dice')]
    param(
        [Parameter(Mandatory, Position = 0, ValueFromPipelineByPropertyName)] [ValidateRange(1, 12)] [int[]] $Open,
        [Parameter(Position = 1, ValueFromPipeline, ValueFromPipelineByPropertyName)] [ValidateRange(1, 12)] [int] $Roll,
        [ValidateSet('shut', 'score', 'win')] [string] $Goal,
        [ValidateRange('Positive')] [int] $ToBeat,
        [ValidateRange(1, 5)] [int] $Tied,
        [ValidateRange(0, 5)] [int] $After,
        [ValidateRange(3, 12)] [int] $Tiles,
        [ValidateRange(1, 12)] [int[]] $Start,
        [ValidateSet('high-shut', 'high-shut-forced', 'low-total', 'low-total-forced', 'never')] [string] $OneDie,
        [ValidateSet('sum', 'count', 'digits')] [string] $Scoring,
        [ValidateRange(1, 12)] [int] $MaxShut
    )
    process {
        $advice = Invoke-Oddsbox $PSCmdlet (@('box', 'advise') + @(ConvertTo-Flag $PSBoundParameters))
        foreach ($move in $advice['moves']) {
            [pscustomobject] @{ PSTypeName = 'Oddsbox.Move'; Tiles = [int[]] $move.tiles; Value = [double] $move.value; SafeRolls = [int] $move.safe_rolls; Goal = $advice.goal }
        }
        foreach ($dice in $advice['dice']) {
            [pscustomobject] @{ PSTypeName = 'Oddsbox.Dice'; Dice = [int] $dice['count']; Value = [double] $dice.value; Goal = $advice.goal }
        }
    }
}

function Get-OddsboxMatch {
    <#
    .SYNOPSIS
    Gets the saved matches, the latest first.
    .DESCRIPTION
    Reads the journals of both table games, wherever they were played.
    .PARAMETER Id
    A match's id. Wildcards are allowed.
    .PARAMETER Player
    Only matches with this player. Wildcards are allowed.
    .EXAMPLE
    Get-OddsboxMatch -Game box -Player Ann | Where-Object Finished
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.Match')]
    param(
        [Parameter(Position = 0)] [SupportsWildcards()] [ValidateNotNullOrEmpty()] [string] $Id = '*',
        [ValidateSet('box', 'quackey')] [string[]] $Game = @('box', 'quackey'),
        [SupportsWildcards()] [ValidateNotNullOrEmpty()] [string] $Player = '*'
    )
    $found = @((Invoke-Oddsbox $PSCmdlet 'history').matches | Where-Object { $_.id -like $Id })
    if (-not $found -and -not [WildcardPattern]::ContainsWildcardCharacters($Id)) {
        Write-Error "No saved match has the id '$Id'." -Category ObjectNotFound -TargetObject $Id
    }
    foreach ($saved in $found | Where-Object { $_.game -in $Game -and ($_.players -contains $Player -or $_.players -like $Player) }) {
        [pscustomobject] @{
            PSTypeName = 'Oddsbox.Match'
            Id = $saved.id; Game = $saved.game; Started = ([datetime] $saved.started).ToLocalTime()
            Players = [string[]] $saved.players; Rounds = $saved.rounds_played; Finished = $saved.finished
            Winners = [string[]] $saved.winners; Seed = $saved.seed
        }
    }
}

function Get-OddsboxPlayer {
    <#
    .SYNOPSIS
    Gets players' lifetime figures.
    .DESCRIPTION
    Gives rounds, wins, winnings, accuracy and luck in Shut the Box, and plays, best score and share
    of par in Quackey.
    .PARAMETER Name
    The players. Wildcards are allowed.
    .EXAMPLE
    Get-OddsboxPlayer | Sort-Object Winnings -Descending | Format-Table Name, Wins, Winnings
    #>
    [CmdletBinding()]
    [OutputType('Oddsbox.Player')]
    param(
        [Parameter(ValueFromPipeline)] [SupportsWildcards()] [ValidateNotNullOrEmpty()] [string[]] $Name = '*'
    )
    begin {
        $players = (Invoke-Oddsbox $PSCmdlet 'stats').players
    }
    process {
        foreach ($pattern in $Name) {
            $found = @($players.GetEnumerator() | Where-Object { $_.Key -eq $pattern -or $_.Key -like $pattern })
            if (-not $found -and -not [WildcardPattern]::ContainsWildcardCharacters($pattern)) {
                Write-Error "Nobody called '$pattern' has played." -Category ObjectNotFound -TargetObject $pattern
            }
            foreach ($player in $found) {
                $box, $quackey = $player.Value.box, $player.Value.quackey
                [pscustomobject] @{
                    PSTypeName = 'Oddsbox.Player'
                    Name = $player.Key; Rounds = $box.rounds; Wins = $box.wins; Winnings = [decimal] $box.winnings_cents / 100
                    Accuracy = $box.accuracy; Luck = $box.luck
                    Plays = $quackey.plays; BestScore = $quackey.best_score; ShareOfPar = $quackey.share_of_par
                }
            }
        }
    }
}

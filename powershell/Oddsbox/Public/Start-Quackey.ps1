function Start-Quackey {
    <#
    .SYNOPSIS
    Plays Quackey.
    .DESCRIPTION
    Plays a match on this console. It is saved as it goes, so Resume-OddsboxMatch can go on with it.
    With -PassThru, a match of bots is played at once and gives an object for each play.
    .EXAMPLE
    Start-Quackey Ann, bot:casual -SameRack -Seconds 90

    Ann and a bot make words from the same letters, with 90 seconds for each play.
    .EXAMPLE
    Start-Quackey bot:casual, bot:expert -Rounds 2 -Seed 1 -PassThru

    Shows what two bots make of two racks each.
    .INPUTS
    None
    .OUTPUTS
    Oddsbox.Play
    .LINK
    Get-QuackeyLog
    .LINK
    Resume-OddsboxMatch
    #>
    [CmdletBinding(SupportsShouldProcess, PositionalBinding = $false)]
    [OutputType('Oddsbox.Play')]
    param(
        # One to six names or bots (bot:novice, bot:casual, bot:expert, bot:perfect), or their number.
        # By default whoever is playing is seated, and a console asks who joins them. It may also be written -Players.
        [Parameter(Position = 0)]
        [Alias('Players')]
        [ValidateCount(1, 6)] [ValidatePattern('^[^,]+$', ErrorMessage = 'A name holds no comma.')] [string[]] $Player,

        # Classic, the default, follows the dice game. Qky times each word, and fines a bad one.
        [ValidateSet('classic', 'qky')] [string] $Rules,

        # The clock, or one for each seat. It is usually 180 a play in classic, and 10 a word in qky.
        [ValidateRange(1, 86400)] [int[]] $Seconds,

        # Plays without a clock. It overrides -Seconds.
        [switch] $Untimed,

        # Plays with 13 letters and no three-letter words, from the start.
        [switch] $Vulnerable,

        # A file with one word a line, in place of the built-in list.
        [ValidateNotNullOrEmpty()] [string] $WordList,

        # The language of that list. Without it, the list must look English.
        [ValidateSet('en', 'de', 'es', 'fr', 'sv')] [string] $Language,

        # Everyone plays one throw, so luck decides nothing.
        [switch] $SameRack,

        # The total that wins the match. By default it is 5000.
        [ValidateRange(1, 1000000)] [int] $Target,

        # How many rounds to play. Without it, a match stops at 20.
        [ValidateRange(1, 100000)] [int] $Rounds,

        # Plays one round on this rack.
        [ValidateNotNullOrEmpty()] [string] $Letters,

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

        # Gives each play's rack, words and score. Every player must be a bot.
        [switch] $PassThru
    )
    if ($PassThru -and -not (Test-BotsOnly $PSCmdlet $Player)) { return }
    if (-not $PSCmdlet.ShouldProcess("$Player", 'Play and save a match')) { return }

    $settings = Read-Parameter $PSCmdlet @($PSBoundParameters.Keys)
    if ($Untimed) { $settings['Seconds'] = 'off' }
    $arguments = @('quackey'; ConvertTo-Flag $settings)
    if (-not $PassThru) {
        $null = Invoke-Oddsbox $PSCmdlet $arguments -OnConsole
        return
    }
    $started = Invoke-Oddsbox $PSCmdlet $arguments | Where-Object { $_.type -eq 'match-start' }
    if ($started) { Get-QuackeyLog $started.id }
}

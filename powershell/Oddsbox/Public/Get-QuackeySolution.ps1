function Get-QuackeySolution {
    <#
    .SYNOPSIS
    Solves a Quackey rack.
    .DESCRIPTION
    Gives all the Words of a rack, and the Play that scores the most, which is MaxScore.
    .EXAMPLE
    Get-QuackeySolution aersseimdl

    Solves one rack.
    .EXAMPLE
    Get-QuackeyLog | Get-QuackeySolution

    Solves each rack of the latest match, by that match's rules and word list.
    .INPUTS
    Letters, or an object with Letters, such as an Oddsbox.Play.
    .OUTPUTS
    Oddsbox.Solution
    .LINK
    Get-QuackeyLog
    #>
    [CmdletBinding(PositionalBinding = $false)]
    [OutputType('Oddsbox.Solution')]
    param(
        # The racks, each of up to 64 letters.
        [Parameter(Mandatory, Position = 0, ValueFromPipeline, ValueFromPipelineByPropertyName)]
        [string[]] $Letters,

        # Classic, the default, follows the dice game. Qky times each word, and fines a bad one.
        [ValidateSet('classic', 'qky')] [string] $Rules,

        # Allows no three-letter words.
        [Parameter(ValueFromPipelineByPropertyName)]
        [switch] $Vulnerable,

        # A file with one word a line, in place of the built-in list.
        [ValidateNotNullOrEmpty()] [string] $WordList,

        # The language of that list. Without it, the list must look English.
        [ValidateSet('en', 'de', 'es', 'fr', 'sv')] [string] $Language,

        # A saved match whose rules and word list apply, where no parameter gives another.
        [Parameter(ValueFromPipelineByPropertyName)]
        [ValidateNotNullOrEmpty()] [string] $MatchId
    )
    begin {
        $typed = @($PSBoundParameters.Keys)
        $knownRules = @{}
    }
    process {
        $settings = Read-Parameter $PSCmdlet $typed
        $settings.Remove('Letters')
        if (-not (Add-MatchRule $PSCmdlet quackey $settings $knownRules)) { return }
        $wasOnBuiltInList = $settings['MatchId'] -and -not $settings['WordList']

        foreach ($rack in $Letters) {
            $solution = Invoke-Oddsbox $PSCmdlet @('quackey'; 'solve'; ConvertTo-Flag $settings; '--'; $rack) -BuiltInWords:$wasOnBuiltInList
            if (-not $solution) { continue }
            [pscustomobject] @{
                PSTypeName = 'Oddsbox.Solution'
                Letters    = $solution.letters
                MaxScore   = $solution.max_score
                WordCount  = $solution['count']
                Play       = [Oddsbox.List]::Of($solution.play)
                Words      = [Oddsbox.List]::Of($solution.words)
            }
        }
    }
}

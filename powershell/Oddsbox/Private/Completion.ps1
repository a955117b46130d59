$Bots = 'bot:novice', 'bot:casual', 'bot:expert', 'bot:perfect'

# Offers a value that starts with the typed word, in quotes if it needs them.
function ConvertTo-Completion([string] $Word, [string] $Value, [string] $Tip = $Value) {
    if (-not $Value.StartsWith($Word.Trim('''', '"'), [StringComparison]::OrdinalIgnoreCase)) { return }
    $text = $Value
    if ($Value -notmatch '^\p{L}[\w:-]*$') {
        $text = "'$([System.Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($Value))'"
    }
    [System.Management.Automation.CompletionResult]::new($text, $Value, 'ParameterValue', $Tip)
}

# The saved matches that a command can take.
function Get-MatchFor([string] $Command) {
    $saved = Get-OddsboxMatch -Deleted:($Command -like '*Restore-*') -WarningAction Ignore
    switch -Wildcard ($Command) {
        '*Resume-*' { $saved | Where-Object Finished -EQ $false }
        '*-ShutTheBox*' { $saved | Where-Object Game -EQ box }
        '*-Quackey*' { $saved | Where-Object Game -EQ quackey }
        default { $saved }
    }
}

function Register-Completion {
    $ids = {
        param($Command, $Parameter, $Word)
        foreach ($saved in Get-MatchFor $Command) {
            ConvertTo-Completion $Word $saved.Id "$($saved.Started.ToString('g'))  $($saved.Players -join ', ')"
        }
    }
    $players = {
        param($Command, $Parameter, $Word)
        foreach ($player in Get-OddsboxPlayer -WarningAction Ignore) { ConvertTo-Completion $Word $player.Name }
    }
    $people = {
        param($Command, $Parameter, $Word)
        if ($Command -like '*Start-*') {
            foreach ($bot in $Bots) { ConvertTo-Completion $Word $bot }
        }
        foreach ($player in Get-OddsboxPlayer -WarningAction Ignore | Where-Object Name -NotLike 'bot:*') {
            ConvertTo-Completion $Word $player.Name
        }
    }
    Register-ArgumentCompleter -CommandName Remove-OddsboxMatch, Restore-OddsboxMatch -ParameterName Id -ScriptBlock $ids
    Register-ArgumentCompleter -CommandName Get-OddsboxMatch, Resume-OddsboxMatch, Get-ShutTheBoxLog, Get-QuackeyLog -ParameterName Id -ScriptBlock $ids
    Register-ArgumentCompleter -CommandName Get-ShutTheBoxAdvice, Get-QuackeySolution -ParameterName MatchId -ScriptBlock $ids
    Register-ArgumentCompleter -CommandName Get-OddsboxMatch -ParameterName Player -ScriptBlock $players
    Register-ArgumentCompleter -CommandName Get-OddsboxPlayer -ParameterName Name -ScriptBlock $players
    Register-ArgumentCompleter -CommandName Start-ShutTheBox, Start-Quackey, Resume-OddsboxMatch -ParameterName Player -ScriptBlock $people
    Register-ArgumentCompleter -CommandName Switch-OddsboxPlayer, Rename-OddsboxPlayer -ParameterName Name -ScriptBlock $people
}

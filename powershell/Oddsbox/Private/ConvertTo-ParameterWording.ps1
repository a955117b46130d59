# The flags that the program's messages spell otherwise than the module passes them.
$FlagSpellings = @{ numAliens = 'aliens'; advancedTech = 'advanced-tech' }

# Rewrites a message of the program so that it names the caller's parameters: --two-way=no becomes -TwoWay:$false.
function ConvertTo-ParameterWording([System.Management.Automation.PSCmdlet] $Caller, [string] $Message) {
    $parameterOf = @{}
    foreach ($name in $Caller.MyInvocation.MyCommand.Parameters.Keys) {
        if ($Flags.ContainsKey($name)) { $parameterOf[$Flags[$name]] = $name }
    }

    # Quoted text, a command to type and a line of a file are matched whole, so that they stay as they are.
    $verbatim = '"[^"\n]*"|`[^`\n]*`|(?m:^ *\d+ \|.*)'
    $flagWithValue = "(?<=^|[\s'(])--(?<flag>[\w-]+)(=(?<answer>yes|no)\b| <\w+>(\.\.\.)?)?"

    $Message -replace "$verbatim|$flagWithValue", {
        $flag = $_.Groups['flag'].Value
        $name = $parameterOf[$FlagSpellings[$flag] ?? $flag]
        if (-not $name) { return $_.Value }
        if ($_.Groups['answer'].Value -eq 'no') { return "-${name}:`$false" }
        "-$name"
    }
}

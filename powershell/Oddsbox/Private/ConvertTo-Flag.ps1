# The parameters that stand for a flag of the same meaning.
$Flags = @{
    Player = 'players'; Rounds = 'rounds'; RealDice = 'real-dice'; Seed = 'seed'
    Plain = 'plain'; Ascii = 'ascii'; NoSound = 'no-sound'; DiceColor = 'dice-color'

    Tiles = 'tiles'; Start = 'start'; OneDie = 'one-die'; Scoring = 'scoring'; MaxShut = 'max-shut'
    Match = 'match'; OutAt = 'out-at'; Ante = 'ante'; Coach = 'coach'
    Open = 'open'; Roll = 'roll'; Goal = 'goal'; ToBeat = 'to-beat'; Tied = 'tied'; After = 'after'

    Rules = 'rules'; Seconds = 'time'; Vulnerable = 'vulnerable'; WordList = 'word-list'; Language = 'language'
    SameRack = 'same-rack'; Target = 'target'; Letters = 'letters'

    Deleted = 'deleted'; Merge = 'merge'; TakeUnnamed = 'take-unnamed'

    Map = 'map'; Path = 'file'; MapFormat = 'map-format'; TwoWay = 'two-way'; Columns = 'columns'; Heading = 'heading'
    Aliens = 'aliens'; AdvancedTech = 'advanced-tech'; Landing = 'landing'; Lives = 'lives'; Teams = 'teams'
    Allies = 'allies'; Enemies = 'enemies'; MassTeleport = 'mass-teleport'; MaxTurns = 'max-turns'
    Trace = 'trace'; Trials = 'trials'; Exact = 'exact'
    Change = 'change'; Cut = 'cut'; Add = 'add'; ByCity = 'by-city'; Measure = 'measure'; City = 'city'; Plot = 'plot'; Title = 'title'
}

# The flags whose values are the user's own text. The others' values may be typed in any case, as ValidateSet allows.
$TextFlags = 'Player', 'Seed', 'WordList', 'Letters', 'Path', 'Columns', 'City', 'Plot', 'Title'

# The flags that are given once for each value, which is the user's own text too.
$RepeatedFlags = 'Change', 'Cut', 'Add'

# The switches for which $false is an answer, and not the same as leaving them out.
$AnswerFlags = 'TwoWay', 'Heading'

function ConvertTo-Flag([System.Collections.IDictionary] $Parameter) {
    foreach ($entry in $Parameter.GetEnumerator()) {
        $flag, $value = $Flags[$entry.Key], $entry.Value
        if (-not $flag -or $null -eq $value) { continue }
        if ($value -is [switch] -or $value -is [bool]) {
            if ($value) { "--$flag" } elseif ($entry.Key -in $AnswerFlags) { "--$flag=no" }
            continue
        }
        if ($entry.Key -in $RepeatedFlags) {
            foreach ($one in $value) { "--$flag=$one" }
            continue
        }
        # A cast to string ignores the culture, which -join does not.
        $text = [string[]] $value -join ','
        if ($entry.Key -notin $TextFlags) { $text = $text.ToLowerInvariant() }
        "--$flag=$text"
    }
}

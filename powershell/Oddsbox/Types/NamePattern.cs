using System;
using System.Linq;
using System.Management.Automation;

namespace Oddsbox
{
    /// <summary>A name or a wildcard pattern. A name may hold any character, so "[a" and "[a]" each find their own player.</summary>
    public sealed class NamePattern
    {
        private readonly string text;
        private readonly WildcardPattern pattern;

        public NamePattern(string text)
        {
            this.text = text;
            pattern = new WildcardPattern(text, WildcardOptions.IgnoreCase);
            try
            {
                // A pattern is only parsed at its first use.
                pattern.IsMatch("");
            }
            catch (WildcardPatternException)
            {
                pattern = null;
            }
        }

        /// <summary>Whether it stands for one name, so that finding nothing is an error.</summary>
        public bool IsLiteral => pattern == null || !WildcardPattern.ContainsWildcardCharacters(text);

        public bool MatchesAny(string[] names) =>
            names.Any(name => name.Equals(text, StringComparison.OrdinalIgnoreCase) || (pattern != null && pattern.IsMatch(name)));
    }
}

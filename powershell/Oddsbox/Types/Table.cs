using System;
using System.Collections;
using System.Collections.Specialized;
using System.Linq;
using System.Management.Automation;

namespace Oddsbox
{
    /// <summary>Values by name, in order, whose text in every culture is like "Ann=2.5, Bob=-2.5".</summary>
    public sealed class Table : OrderedDictionary
    {
        public Table() : base(StringComparer.OrdinalIgnoreCase) { }

        public static Table Of(IDictionary entries)
        {
            if (entries == null)
            {
                return null;
            }
            var table = new Table();
            foreach (DictionaryEntry entry in entries)
            {
                table[entry.Key] = entry.Value;
            }
            return table;
        }

        /// <summary>A number, such as a team's, is a key and not a position.</summary>
        public new object this[int number] => base[number.ToString()];

        /// <summary>As a hashtable's.</summary>
        public bool ContainsKey(object key) => Contains(key);

        public override string ToString() =>
            string.Join(", ", this.Cast<DictionaryEntry>().Select(entry => $"{entry.Key}={LanguagePrimitives.ConvertTo<string>(entry.Value)}"));
    }
}

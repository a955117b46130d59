using System.Collections;
using System.Linq;
using System.Management.Automation;

namespace Oddsbox
{
    /// <summary>
    /// A list whose text is its items. Group-Object and Export-Csv go by a value's own ToString,
    /// and an array's is only the name of its type.
    /// </summary>
    public sealed class List : System.Collections.Generic.List<object>
    {
        /// <summary>As an array's. Without it PowerShell would give the length of each item.</summary>
        public int Length => Count;

        /// <summary>In a PSObject, so that Group-Object names a group by the text, without braces.</summary>
        public static PSObject Of(IEnumerable items)
        {
            var list = new List();
            if (items != null)
            {
                list.AddRange(items.Cast<object>());
            }
            return PSObject.AsPSObject(list);
        }

        /// <summary>
        /// A list of players, whose text has commas between the names wherever it is shown or exported.
        /// A PSObject puts spaces between a list's items, unless it has a ToString of its own.
        /// </summary>
        public static PSObject OfNames(IEnumerable names)
        {
            var list = Of(names);
            list.Methods.Add(new PSCodeMethod(nameof(ToString), typeof(List).GetMethod(nameof(TextOf))));
            return list;
        }

        public static string TextOf(PSObject list) => list.BaseObject.ToString();

        // A name may hold a space, but never a comma.
        public override string ToString() => string.Join(TrueForAll(item => item is string) ? ", " : " ", this);
    }
}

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

        // A name may hold a space, but never a comma.
        public override string ToString() => string.Join(TrueForAll(item => item is string) ? ", " : " ", this);
    }
}

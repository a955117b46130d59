using System.Collections.Specialized;
using System.Linq;
using System.Text.Json;

namespace Oddsbox
{
    /// <summary>
    /// Reads the program's JSON with text left as text. ConvertFrom-Json makes a DateTime of any seed
    /// or name that looks like one, and only from PowerShell 7.5 can it be told not to.
    /// </summary>
    public static class Json
    {
        public static object Parse(string text)
        {
            using (var document = JsonDocument.Parse(text))
            {
                return ValueOf(document.RootElement);
            }
        }

        private static object ValueOf(JsonElement element)
        {
            switch (element.ValueKind)
            {
                case JsonValueKind.Object:
                    var fields = new OrderedDictionary();
                    foreach (var field in element.EnumerateObject())
                    {
                        fields[field.Name] = ValueOf(field.Value);
                    }
                    return fields;
                case JsonValueKind.Array:
                    return element.EnumerateArray().Select(ValueOf).ToArray();
                case JsonValueKind.String:
                    return element.GetString();
                case JsonValueKind.Number:
                    return element.TryGetInt64(out var whole) ? (object)whole : element.GetDouble();
                case JsonValueKind.Null:
                    return null;
                default:
                    return element.GetBoolean();
            }
        }
    }
}

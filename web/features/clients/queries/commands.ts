/** Ways to fetch a CSV file from an address, whose parameters are percent-encoded already. */
export const COMMANDS: Record<string, (url: string, name: string) => string> = {
  curl: (url, name) => `curl --fail-with-body -o ${name}.csv \\
  -H "Authorization: Bearer $TALENTFLOW_TOKEN" \\
  '${url}'`,

  pandas: (url) => `import os
import pandas as pd

table = pd.read_csv(
    "${url}",
    storage_options={"Authorization": "Bearer " + os.environ["TALENTFLOW_TOKEN"]},
)`,
};
